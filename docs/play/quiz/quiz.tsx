import { useStored } from '../shared/storage.js';
import { StorageNotice } from '../shared/storage-notice.js';
import { Game } from './game/game.js';
import { lessonCodec } from './lesson.js';
import { useLessonPictures } from './lesson-pictures.js';
import { Results } from './results/results.js';
import { useBankReader } from './setup/bank.js';
import { Setup } from './setup/setup.js';
import { PictureSource } from './view/pictures.js';

export function Quiz() {
  const stored = useStored('quiz', lessonCodec);
  const reader = useBankReader();
  const { value: lesson, set } = stored;
  const pictures = useLessonPictures(lesson?.id);
  const screen = () => {
    if (!lesson) return <Setup reader={reader} onStart={set} />;
    const over = lesson.history.present.outcome && !lesson.showingMark;
    const Screen = over ? Results : Game;
    return <Screen lesson={lesson} onChange={set} />;
  };
  return (
    <PictureSource.Provider value={pictures}>
      <StorageNotice of={stored} />
      {screen()}
    </PictureSource.Provider>
  );
}
