/** A page's browser code. `#pages/NAME` compiles it from source; in dist/ it is a ready-made module beside the bundle. */
export interface Assets {
  script: string;
  style: string;
  /** The npm packages inside `script`. */
  packages: { name: string; license: string; text: string }[];
}

declare const assets: Assets;
export default assets;
