/** A check's settings. Each type's own keys are defined with that type, in checks/kinds/. */
export type Check = {
  type: string;
  id?: string;
  not?: boolean;
  /** It may never newly fail, however rarely. */
  critical?: boolean;
  /** Narrows it to one value of a JSON output, for the types that take one. */
  path?: string;
};
