import { CLASSIC_TYPES } from '@robotwar/core/internal/robots';
import { expect, test } from 'vitest';
import { HIERARCHY } from './hierarchy.ts';

test.each(['Robot', 'SeeingRobot', ...Object.keys(CLASSIC_TYPES)])(
  '%s is shown with its own source',
  (type) => {
    const { source } = HIERARCHY.find(({ name }) => name === type)!;
    expect(source.match(/(?<=^export (abstract )?class )\w+/gm)).toEqual([type]);
  },
);
