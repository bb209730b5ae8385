/** At the right of the page's header. */
export function HeaderActions() {
  return null;
}
