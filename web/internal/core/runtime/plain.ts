// Starts a core of the plain build, through Emscripten's runtime. The bundler offers this as `gardenling:runtime`.
import createModule from 'gardenling:emscripten';

export async function start(bytes: BufferSource, host: WebAssembly.ModuleImports): Promise<unknown> {
  const module = await createModule({ wasmBinary: bytes, host });
  // The runtime puts an underscore before the name of each C function.
  const functions = Object.keys(module)
    .filter((name) => name.startsWith('_'))
    .map((name) => [name.slice(1), module[name]] as const);
  return {
    ...Object.fromEntries(functions),
    memory: {
      get buffer() {
        return module.HEAPU8.buffer;
      },
    },
  };
}
