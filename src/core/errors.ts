/** The user asked for something that cannot be done as given. Status `invalid`; the message ends with the remedy. */
export class UsageError extends Error {}

/** Git, the disk or a service failed, so there is no verdict. Status `error`; the message ends with the remedy. */
export class RunError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export class OutsideRepository extends Error {
  constructor(path: string) {
    super(`"${path}" leads outside the repository`);
  }
}
