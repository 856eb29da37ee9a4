// Runs the classroom app as a teacher does, in a process of its own, and scripts its clients.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

export async function startApp() {
  const folder = mkdtempSync(join(tmpdir(), 'classroom-'));
  let child = null;
  const app = {
    folder,
    link: null,
    async start() {
      const flags = ['--port', app.link?.port ?? '0', '--folder', folder];
      child = spawn(process.execPath, ['--import', 'tsx', 'examples/classroom/main.ts', ...flags], {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      for await (const line of createInterface(child.stdout)) {
        app.link = new URL(line.match(/http\S+/)[0]);
        return;
      }
      throw new Error('The app did not start.');
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
    /** Posts a lesson's setup, or else asks for the results. */
    lesson: (setup?, key = app.link.hash.slice(1)) =>
      fetch(new URL('/lesson', app.link), {
        headers: { authorization: `Bearer ${key}`, connection: 'close' },
        ...(setup && {
          method: 'POST',
          body: JSON.stringify({
            teams: ['Red', 'Blue'],
            seconds: 600,
            language: 'javascript',
            pictures: {},
            ...setup,
          }),
        }),
      }),
    connect: (key = app.link.hash.slice(1)) => connect(app.link.host, key),
  };
  onTestFinished(async () => {
    await app.kill();
    rmSync(folder, { recursive: true });
  });
  await app.start();
  return app;
}

/** `send` resolves with `ok`, the code of the refusal, or `lost` if the connection closes first. */
async function connect(host, key) {
  const socket = new WebSocket(`ws://${host}`);
  const replies = new Map();
  const client = {
    socket,
    screen: null,
    view: () => client.screen.lesson.update.view,
    closed: new Promise((done) => socket.on('close', (code, why) => done(`${code} ${why}`))),
    send(request) {
      const id = replies.size;
      const reply = new Promise((done) => replies.set(id, done));
      socket.send(JSON.stringify({ id, ...request }));
      return Promise.race([reply, client.closed.then(() => 'lost')]);
    },
    play: (move) => client.send({ type: 'move', move, seen: client.view().moveNumber }),
  };
  socket.on('error', () => {});
  socket.on('message', (data) => {
    const { type, id, error, screen } = JSON.parse(String(data));
    if (type === 'screen') client.screen = screen;
    if (type === 'reply') replies.get(id)?.(error?.code ?? 'ok');
  });
  await once(socket, 'open');
  await client.send({ type: 'hello', key });
  return client;
}
