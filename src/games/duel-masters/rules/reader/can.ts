// "Cannot" effects beat "can" effects, which beat the rules (101.1, 101.2).
import type { RuleId } from '../../../../core/rules';
import { type Message, message } from '../../../../core/text';
import type { Claim } from './state';

interface Decision {
  can: boolean;
  why: Message;
  rule: RuleId;
}

export function decide(claims: readonly Claim[]): Decision {
  const has = (claim: Claim): boolean => claims.includes(claim);
  const decision = (can: boolean, key: string, rule: RuleId): Decision => ({ can, why: message(`can.${key}`), rule });
  if (has('effect-forbids') && !has('ignored'))
    return decision(false, has('effect-allows') ? 'cannot-wins' : 'forbidden', '101.2');
  if (has('rule-forbids')) {
    if (has('effect-allows')) return decision(true, 'card-wins', '101.1');
    return decision(false, has('ignored') ? 'rule-stays' : 'rule', '101.1');
  }
  return has('effect-forbids') ? decision(true, 'ignored', '101.2') : decision(true, 'free', '101.1');
}
