import type { Finding } from '../check/report';
import type { Fields } from '../model/fields';
import { IconButton } from '../ui/icon';

export const toneOf = ({ isError }: Finding): string => `finding ${isError ? 'error' : 'warning'}`;

export function Findings({ findings }: { findings: readonly Finding[] }) {
  return (
    <div className="findings" aria-live="polite">
      {findings.map((finding, index) => (
        <p key={index} className={toneOf(finding)}>
          {finding.message}
        </p>
      ))}
    </div>
  );
}

/** What a file holds that no form shows. It is exported as it came unless it is removed here. */
export function OtherFields(props: {
  fields: Fields;
  shown: readonly string[];
  onRemove: (key: string) => void;
}) {
  const others = Object.entries(props.fields).filter(([key]) => !props.shown.includes(key));
  if (others.length === 0) return null;
  return (
    <>
      <h3>Also kept from the file</h3>
      {others.slice(0, 50).map(([key, value]) => (
        <div key={key} className="other">
          <code>
            {key}: {JSON.stringify(value).slice(0, 200)}
          </code>
          <IconButton icon="close" label={`Remove ${key}`} onClick={() => props.onRemove(key)} />
        </div>
      ))}
    </>
  );
}
