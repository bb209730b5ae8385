/** Runs once, before anything is opened. Resolves to true if it opened a project; otherwise the first example opens. */
export async function restoreWork(): Promise<boolean> {
  return false;
}

/** Sees each dropped or chosen file first. Resolves to true if it dealt with it; otherwise it is read as a table. */
export async function openSavedFile(_file: File): Promise<boolean> {
  return false;
}
