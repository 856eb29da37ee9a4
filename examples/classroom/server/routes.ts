// What travels over HTTP: the pages, a new lesson's questions, their pictures, and the results.
import type { IncomingMessage, RequestListener } from 'node:http';
import { json } from 'node:stream/consumers';
import { BoardRulesError, refuse } from 'board-rules';
import { left, right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { setupShape } from '../protocol.js';
import { type Asset, buildAssets } from './assets.js';
import type { Classroom } from './classroom.js';
import { createLesson } from './lesson.js';
import { resultsCsv, type Store } from './store.js';

const MAX_SETUP_BYTES = 100_000_000;

const PAGE_POLICY =
  "default-src 'self'; img-src 'self' data: blob: https:; style-src 'self' 'unsafe-inline'";

interface Reply {
  readonly status?: number;
  readonly type: string;
  readonly body: string | Buffer;
}

const plain = (status: number, body: string): Reply => ({ status, type: 'text/plain', body });
const NOT_FOUND = plain(404, 'There is nothing here.');

export function routesFor(classroom: Classroom, store: Store): RequestListener {
  const stored = classroom.current();
  let pictures = stored ? store.loadPictures(stored) : {};
  let assets: Promise<Map<string, Asset>> | undefined;

  async function openLesson(request: IncomingMessage): Promise<Reply> {
    if (!(Number(request.headers['content-length']) <= MAX_SETUP_BYTES)) {
      return plain(413, 'The questions and their pictures must be smaller than 100 MB.');
    }
    const setup = v.parse(setupShape, await json(request));
    const lesson = createLesson(setup, Date.now());
    const refusal = await classroom.apply((current) => {
      if (current) return left(refuse('lesson-open', 'Another lesson is open. Put it away first.'));
      store.savePictures(lesson, setup.pictures);
      pictures = setup.pictures;
      return right(lesson);
    });
    return refusal ? plain(409, refusal.message) : plain(201, 'The lesson is open.');
  }

  /** The pictures of later questions stay secret. */
  function picture(name: string): Reply {
    const isShown = classroom.current()?.asked?.question.media?.some(({ url }) => url === name);
    if (!isShown || !Object.hasOwn(pictures, name)) return NOT_FOUND;
    // Browsers tell the other kinds of picture apart by their content.
    const type = /\.svg$/i.test(name) ? 'image/svg+xml' : 'image/png';
    return { type, body: Buffer.from(pictures[name], 'base64') };
  }

  async function route(request: IncomingMessage): Promise<Reply> {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    if (pathname === '/picture') return picture(searchParams.get('name') ?? '');
    if (pathname !== '/lesson') {
      assets ??= buildAssets();
      return (await assets).get(pathname) ?? NOT_FOUND;
    }
    if (request.headers.authorization !== `Bearer ${store.keys.teacher}`) {
      return plain(403, 'Only the teacher’s link can do that.');
    }
    if (request.method === 'POST') return openLesson(request);
    const lesson = classroom.current();
    return lesson ? { type: 'text/csv', body: resultsCsv(lesson) } : NOT_FOUND;
  }

  function failure(error: unknown): Reply {
    const isBadInput =
      error instanceof BoardRulesError || error instanceof SyntaxError || v.isValiError(error);
    if (isBadInput) return plain(400, error.message);
    console.error(error);
    return plain(500, 'The server has failed. Its window says why.');
  }

  return async (request, response) => {
    const { status = 200, type, body }: Reply = await route(request).catch(failure);
    const isPicture = type.startsWith('image/');
    response.writeHead(status, {
      'content-type': isPicture ? type : `${type}; charset=utf-8`,
      // An SVG that is opened in a tab of its own must not run as a page of this site.
      'content-security-policy': isPicture ? 'sandbox' : PAGE_POLICY,
      'cache-control': 'no-store',
    });
    response.end(body);
  };
}
