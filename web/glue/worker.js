// A worker's first message is its compiled program, which then listens for itself.
self.onmessage = ({ data }) => wasm_bindgen.initSync({ module: data });
