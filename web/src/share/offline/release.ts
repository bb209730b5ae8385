/** One build of the site, as its service worker knows it. */
export interface Release {
  id: string;
  /** The text of index.html. Carried here, it cannot come from another release than its files. */
  page: string;
  /** Every other file. Those in assets/ are named by their content. */
  files: string[];
  /** The content security policy, for workers: they do not inherit the page's. */
  policy: string;
}
