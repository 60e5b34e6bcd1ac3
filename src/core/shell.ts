export interface Stream {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** All that a command takes from its process, so that the Action and tests can supply their own. */
export interface Shell {
  cwd: string;
  env: Record<string, string | undefined>;
  stdout: Stream;
  stderr: Stream;
}
