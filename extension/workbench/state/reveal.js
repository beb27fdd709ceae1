export function continuation(previous, level) {
  return {};
}
