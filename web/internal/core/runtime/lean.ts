// Starts a core of the cut-down build, which needs no runtime. The bundler offers this as `gardenling:runtime`.

export async function start(bytes: BufferSource, host: WebAssembly.ModuleImports): Promise<unknown> {
  const { exports } = (await WebAssembly.instantiate(bytes, { env: host })).instance;
  (exports._initialize as () => void)();
  return exports;
}
