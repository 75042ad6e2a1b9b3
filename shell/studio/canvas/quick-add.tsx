// Offers the nodes that a wire can end in, at the place where it was let go.
import { useEffect, useRef } from 'react';
import type { Outlet } from '../model/graph-edits';
import { kindOf, NODE_TYPES } from '../model/kinds';
import type { Point } from '../model/pet';
import { add } from './commands';
import { TypeButton } from './palette';

export interface LooseWire {
  from: Outlet;
  screen: Point;
  /** The same place in the graph. */
  at: Point;
}

export function QuickAdd({ wire, onClose }: { wire: LooseWire; onClose: () => void }) {
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => menu.current?.querySelector('button')?.focus(), []);
  const { x, y } = wire.screen;
  return (
    <div className="quick-add" onPointerDown={(event) => event.target === event.currentTarget && onClose()}>
      <div
        ref={menu}
        role="group"
        aria-label="Add the next node"
        style={{ left: `min(${x}px, 100vw - 240px)`, top: `clamp(8px, ${y - 20}px, 100vh - 240px)` }}
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
      >
        {NODE_TYPES.filter((type) => !kindOf({ type }).isEntry).map((type) => (
          <TypeButton
            key={type}
            type={type}
            onClick={() => {
              add(type, wire);
              onClose();
            }}
          />
        ))}
      </div>
    </div>
  );
}
