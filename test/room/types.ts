// Compiled against the build by types.test.ts. Each `@ts-expect-error` marks a leak that must not compile.
import { createGame, type QuizView, unwrap, viewFor } from 'board-rules';
import { toBoardgameIo } from 'board-rules/boardgame-io';
import { expert } from 'board-rules/bots';
import { extendClassic, hostControls } from 'board-rules/extensions';
import {
  type ClientView,
  createRoom,
  type RoomUpdate,
  roomsFor,
  updateFor,
} from 'board-rules/room';

declare function sendView(view: ClientView<QuizView>): void;
declare function sendUpdate(update: RoomUpdate<QuizView>): void;

const game = createGame({ variant: 'quiz' });
const room = createRoom({ game, players: ['ada', 'bo'], now: 0 });
const update = unwrap(updateFor(room, 'ada', 0));

sendUpdate(update);
sendView(update.view);
sendView(viewFor(game, 1));
// @ts-expect-error
sendView(room.game);
// @ts-expect-error
sendUpdate({ ...update, view: room.game });
// @ts-expect-error
sendUpdate(room);
// @ts-expect-error
export const ofAnyGame: ClientView = game;

const onClient = toBoardgameIo('quiz').setup();
export const seen: typeof onClient = { game: viewFor(game, 1) };
// @ts-expect-error
export const leaked: typeof onClient = { game };

const hosted = roomsFor([extendClassic({ name: 'hosted', extensions: [hostControls] })], {
  bots: { champion: expert },
});
const loaded = unwrap(hosted.loadRoom(''));
export const name: 'hosted' = unwrap(hosted.updateFor(loaded, 'ada')).view.variant;
// @ts-expect-error
updateFor(loaded, 'ada');
