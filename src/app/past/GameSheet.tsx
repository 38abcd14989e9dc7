import type { JSX } from 'solid-js';
import type { Details, MatchRecord } from '../../storage/records';
import { NameFields } from '../../table/NameFields';
import { t as table } from '../../table/words';
import { go } from '../../ui/route';
import { Sheet } from '../../ui/Sheet';
import { loadMatch } from '../load';
import { startRematch } from '../start';
import Export from './Export';
import { titleOf } from './GameRow';
import { t } from './words';

const MAX_TITLE = 80;

export function GameSheet(props: {
  game: MatchRecord;
  onChange: (change: Partial<Details>) => void;
  onDelete: () => void;
  onClose: () => void;
}): JSX.Element {
  async function rematch(): Promise<void> {
    const { game, record, history } = await loadMatch(props.game.id);
    startRematch(game, record, history.at(record.cursor)!.state);
  }
  return (
    <Sheet title={titleOf(props.game)} onClose={props.onClose}>
      <div class="chips">
        <a class="button" classList={{ primary: !props.game.summary.winner }} href={`#/play/${props.game.id}`}>
          {t('resume')}
        </a>
        <a class="button" classList={{ primary: !!props.game.summary.winner }} href={`#/games/${props.game.id}`}>
          {t('replay')}
        </a>
        {/* The table says why a game cannot be opened. */}
        <button class="button" onClick={() => void rematch().catch(() => go(`play/${props.game.id}`))}>
          {table('rematch')}
        </button>
      </div>
      <label class="field">
        <span>{t('name')}</span>
        <input
          maxLength={MAX_TITLE}
          ref={(input) => (input.value = props.game.title ?? '')}
          onInput={({ currentTarget }) => props.onChange({ title: currentTarget.value.trim() })}
        />
      </label>
      <NameFields names={props.game.names} onChange={(names) => props.onChange({ names })} />
      <div class="chips">
        <Export id={props.game.id} sharing />
        <button class="button danger" onClick={() => props.onDelete()}>
          {t('remove')}
        </button>
      </div>
    </Sheet>
  );
}
