/** Made by plugins/saved-page.ts. */
declare module 'virtual:saved-page-url' {
  const address: string;
  export default address;
}
