/** A request to open a match, or to take its seat `'0'`. */
export interface HostRequest {
  /** The game's name on the server. */
  readonly gameName: string;
  /** The match, unless it is yet to be created. */
  readonly matchID?: string;
  /** The request's HTTP headers, with their names in lower case. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
}

/** Says whether a request comes from someone who may host. */
export type MayHost = (request: HostRequest) => boolean | Promise<boolean>;

async function digestOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return new Uint8Array(digest).join();
}

/** Digests are compared, so that the time taken tells nothing of the secret. */
export function bySecret(secret: string): MayHost {
  return async ({ headers: { 'host-secret': given } }) =>
    typeof given === 'string' && (await digestOf(given)) === (await digestOf(secret));
}
