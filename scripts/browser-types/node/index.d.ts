// Stands in for Node's types when the browser's code is checked. A library's typings ask for them, which would let
// `process` and `Buffer` pass unnoticed.
export {};
