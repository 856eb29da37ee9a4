import { useEffect, useRef, useState } from 'preact/hooks';
import type { LessonMove } from '../game.js';
import {
  HEARTBEAT_MS,
  MAX_MESSAGE_BYTES,
  type Request,
  type Screen,
  type ServerMessage,
} from '../protocol.js';

type Unnumbered<Each> = Each extends unknown ? Omit<Each, 'id'> : never;

export interface Connection {
  /** The last screen that arrived. It stays while the connection is lost. */
  readonly screen?: Screen;
  readonly isOnline: boolean;
  /** Why the last request failed, or an empty text. */
  readonly refusal: string;
  send(request: Unnumbered<Request>): void;
  play(move: LessonMove): void;
}

/** Phones that lost the server together do not all come back in the same instant. */
const retryDelay = () => 1500 + Math.random() * 1500;

/** Stays connected to the server, as whoever has this key. */
export function useConnection(key: string): Connection {
  const [screen, setScreen] = useState<Screen>();
  const [isOnline, setOnline] = useState(false);
  const [refusal, setRefusal] = useState('');
  const socket = useRef<WebSocket | undefined>(undefined);
  const lastId = useRef(0);
  const phase = screen?.lesson?.update.view.phase.type;
  useEffect(() => setRefusal(''), [phase]);

  useEffect(() => {
    let timer: number | undefined;
    function reconnectIn(delay: number) {
      clearTimeout(timer);
      timer = window.setTimeout(connect, delay);
    }
    function hangUp() {
      clearTimeout(timer);
      if (socket.current) Object.assign(socket.current, { onclose: null, onmessage: null }).close();
    }
    function connect() {
      hangUp();
      setOnline(false);
      reconnectIn(HEARTBEAT_MS);
      const opened = new WebSocket(location.origin.replace(/^http/, 'ws'));
      socket.current = opened;
      opened.onopen = () => opened.send(JSON.stringify({ id: 0, type: 'hello', key }));
      opened.onclose = () => {
        setOnline(false);
        reconnectIn(retryDelay());
      };
      opened.onmessage = ({ data }) => {
        const message: ServerMessage = JSON.parse(data);
        reconnectIn(2.5 * HEARTBEAT_MS);
        setOnline(true);
        if (message.type === 'screen') setScreen(message.screen);
        if (message.type === 'reply') setRefusal(message.error?.message ?? '');
      };
    }
    connect();
    return hangUp;
  }, [key]);

  function send(request: Unnumbered<Request>) {
    const text = JSON.stringify({ ...request, id: ++lastId.current });
    if (new Blob([text]).size > MAX_MESSAGE_BYTES) setRefusal('That is too long to send.');
    else if (isOnline) socket.current?.send(text);
    else setRefusal('That was not sent. Try again when the connection is back.');
  }

  const seen = screen?.lesson?.update.view.moveNumber ?? 0;
  return {
    screen,
    isOnline,
    refusal,
    send,
    play: (move) => send({ type: 'move', move: { ...move }, seen }),
  };
}
