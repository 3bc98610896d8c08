/** Give one way to sign in. None of these values ever appears in an error. */
export interface NatsCredentials {
  /** A `.creds` file: a user's JWT and its seed. */
  readonly credsFile?: string | undefined;
  /** A file that holds an NKey seed. */
  readonly nkeyFile?: string | undefined;
  readonly user?: string | undefined;
  readonly password?: string | undefined;
  readonly token?: string | undefined;
  /** With any of these three, TLS is required. */
  readonly caFile?: string | undefined;
  readonly certFile?: string | undefined;
  readonly keyFile?: string | undefined;
}

export interface NatsStoreOptions {
  /** `nats://host:port`, or `nats://one:port,two:port` for several servers of a cluster. */
  readonly address: string;
  /** Credentials in the address take the place of these, other than the TLS files. */
  readonly credentials?: NatsCredentials | undefined;
  /** The stream's name, and the first token of its subjects. The default is `tidepet`. */
  readonly stream?: string | undefined;
  /** For a stream that does not exist yet. The default is 1. */
  readonly replicas?: number | undefined;
  /** For a stream that does not exist yet. The default is 30 days, and Infinity keeps all. */
  readonly retentionMs?: number | undefined;
  /** For a stream that does not exist yet: past this, its oldest messages go. No default. */
  readonly maxBytes?: number | undefined;
  /** How long a call keeps trying, as through an election. The default is 20 seconds. */
  readonly timeoutMs?: number | undefined;
}
