import { dismiss, notices } from '../model/notices';
import { useStore } from '../model/store';
import { IconButton } from './icon';

export function Notices() {
  return (
    <div className="notices" role="status">
      {useStore(notices).map((notice, index) => (
        <div key={index} className={notice.isRefusal ? 'notice refusal' : 'notice'}>
          <p>{notice.text}</p>
          {notice.action && (
            <button
              type="button"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
