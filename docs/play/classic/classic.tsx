import { useState } from 'preact/hooks';
import { Shell } from '../shared/shell.js';
import { useStored } from '../shared/storage.js';
import { StorageNotice } from '../shared/storage-notice.js';
import { type Match, matchCodec } from './game/match.js';
import { useBotSettings } from './game/use-bots.js';
import { Setup } from './setup/setup.js';
import { Tabletop } from './tabletop.js';
import { LanguageChoice, useLanguage } from './words/language.js';

export function Classic() {
  const stored = useStored('classic', matchCodec);
  const [settingUp, setSettingUp] = useState(false);
  const language = useLanguage();
  const { shell } = language.words;
  const botSettings = useBotSettings();
  const match = stored.value;
  const start = (fresh: Match) => {
    stored.set(fresh);
    botSettings.change({ paused: false });
    setSettingUp(false);
    scrollTo({ top: 0 });
  };
  return (
    <Shell page="classic" words={shell} controls={<LanguageChoice language={language} />}>
      <StorageNotice of={stored} labels={shell.storage} />
      {match && !settingUp ? (
        <Tabletop
          // Another tab may start a game with other players.
          key={`${match.seats}`}
          language={language}
          match={match}
          botSettings={botSettings}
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
    </Shell>
  );
}
