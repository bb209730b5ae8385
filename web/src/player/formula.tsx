import 'temml/dist/Temml-Local.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import temml from 'temml';

export function Formula({ tex }: { tex: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) temml.render(tex, host.current, { wrap: 'tex', throwOnError: true });
  }, [tex]);
  return <div class="formula" ref={host} />;
}
