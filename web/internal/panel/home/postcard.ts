// The button that sends a postcard, or saves one where the browser cannot share files.
import { download } from '../download';
import type { Kit } from '../kit';

const FILE_NAME = 'postcard.png';

export function postcardButton({ engine, label, button, icon, tell, when }: Kit): HTMLElement {
  async function send(): Promise<void> {
    const files = [new File([await engine.postcard()], FILE_NAME, { type: 'image/png' })];
    try {
      if (navigator.canShare?.({ files })) return await navigator.share({ files });
    } catch (error) {
      if ((error as Error).name === 'AbortError') return;
    }
    download(files[0]!, FILE_NAME);
    tell('postcard.saved');
  }
  const press = () => send().catch(() => tell('refusal.other'));
  return when(
    () => engine.site.garden !== 'none',
    button('', press, icon('icon-postcard'), label('postcard.send')),
  );
}
