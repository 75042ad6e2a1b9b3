// What the bundler (build.mjs) provides beyond plain TypeScript.

/** False in the page-only script, from which the bundler then drops the home's code. */
declare const WITH_HOME: boolean;

declare module 'gardenling:wasm' {
  /** The core's WebAssembly, gzipped, as base64. */
  const packed: string;
  export default packed;
}

declare module 'gardenling:version' {
  const version: string;
  export default version;
}

declare module '*.css' {
  /** The style sheet's minified text. */
  const text: string;
  export default text;
}
