// What the bundler (bundler.mjs) provides beyond plain TypeScript.

/** False in the page-only script, from which the bundler then drops the home's code. */
declare const WITH_HOME: boolean;

declare module 'gardenling:wasm' {
  /** The core's WebAssembly, sorted into streams and gzipped, as base64. */
  const packed: string;
  export default packed;
}

declare module 'gardenling:runtime' {
  /** Gives the core's exports. It is the file in web/internal/core/runtime that suits the build. */
  export function start(bytes: BufferSource, host: WebAssembly.ModuleImports): Promise<unknown>;
}

declare module 'gardenling:emscripten' {
  /** Emscripten's runtime, in the plain build only. */
  export default function createModule(
    given: object,
  ): Promise<{ HEAPU8: Uint8Array; [name: string]: unknown }>;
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

declare module '*.html' {
  const text: string;
  export default text;
}

declare module '*.png' {
  const dataUrl: string;
  export default dataUrl;
}

// Its own types are those of its exports.
declare module '@jsquash/png/codec/pkg/squoosh_png_bg.wasm' {
  export { default } from '*.wasm';
}

declare module '*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '*.txt' {
  const text: string;
  export default text;
}
