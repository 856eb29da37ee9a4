import { BoardRulesError } from '../../core/model/errors.js';
import { excessOf, MAX_SAVE_LENGTH } from '../../core/storage/stored-text.js';
import type { Sockets } from './server.js';

/** Lets a whole question bank in. Anyone can send that much, so it is measured before it is parsed. */
export function allowLargePackets(sockets: Sockets): void {
  const { opts, ws } = sockets.eio;
  opts.maxHttpBufferSize = Math.max(opts.maxHttpBufferSize, MAX_SAVE_LENGTH);
  if (ws) ws.options.maxPayload = opts.maxHttpBufferSize;
  class Decoder extends sockets._parser.Decoder {
    override add(data: unknown) {
      const excess = typeof data === 'string' && excessOf(data, 'The packet');
      // socket.io catches it, and closes the connection.
      if (excess) throw new BoardRulesError(excess);
      super.add(data);
    }
  }
  sockets._parser = { ...sockets._parser, Decoder };
}
