// What the bundler (build.mjs) provides beyond plain TypeScript.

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
