import { useState } from 'preact/hooks';
import { useStored } from '../shared/storage.js';
import { StorageNotice } from '../shared/storage-notice.js';
import { type Match, matchCodec } from './game/match.js';
import { Setup } from './setup/setup.js';
import { Tabletop } from './tabletop.js';
import { useLanguage } from './words/language.js';

export function Classic() {
  const stored = useStored('classic', matchCodec);
  const [settingUp, setSettingUp] = useState(false);
  const language = useLanguage();
  const match = stored.value;
  const start = (fresh: Match) => {
    stored.set(fresh);
    setSettingUp(false);
    scrollTo({ top: 0 });
  };
  return (
    <>
      <StorageNotice of={stored} />
      {match && !settingUp ? (
        <Tabletop
          // Another tab may start a game with other players.
          key={`${match.seats}`}
          language={language}
          match={match}
          onChange={stored.set}
          onNewGame={() => setSettingUp(true)}
        />
      ) : (
        <Setup
          language={language}
          last={match}
          onStart={start}
          onBack={() => setSettingUp(false)}
        />
      )}
    </>
  );
}
