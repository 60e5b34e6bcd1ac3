/** A check's settings. Each type's own keys are defined with that type, in checks/. */
export interface Check {
  type: string;
  id?: string;
  not?: boolean;
  /** It may never newly fail, however rarely. */
  critical?: boolean;
}
