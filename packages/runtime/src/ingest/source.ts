/** One input format. */
export interface Source {
  /** The format's name, such as `claude-transcript`. */
  readonly name: string;
}
