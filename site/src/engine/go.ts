import "go-runtime";

/** Starts a Go program that is meant to run for ever. It has reached its first wait when this resolves. */
export async function startGo(module: WebAssembly.Module, onExit: (reason: string) => void): Promise<void> {
  const go = new Go();
  go.run(await WebAssembly.instantiate(module, go.importObject)).then(
    () => onExit("it exited"),
    (error: Error) => onExit(error.message),
  );
}
