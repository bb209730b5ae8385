/** The part of saxen that is used. The package ships no types. */
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', listener: (name: string, attributes: () => Record<string, string | undefined>) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (text: string) => void): this;
    write(xml: string): this;
    end(): void;
  }
  export function decode(text: string): string;
}
