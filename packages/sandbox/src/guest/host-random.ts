import { Random } from '@robotwar/core';
import { Request, Slot } from '../protocol/mailbox.ts';
import { askHost, mailbox } from './guest.ts';

/** The robot's stream stays with the host: asking for a number is quicker than working one out. */
export class HostRandom extends Random {
  override below(count: number): number {
    // A wrong count is refused as it is outside the sandbox.
    if ((count | 0) !== count || count <= 0) return super.below(count);
    mailbox[Slot.subject] = Request.random;
    mailbox[Slot.random] = count;
    askHost();
    return mailbox[Slot.random]! | 0;
  }

  override float(): number {
    mailbox[Slot.subject] = Request.random;
    mailbox[Slot.random] = 0;
    askHost();
    return mailbox[Slot.random]!;
  }
}
