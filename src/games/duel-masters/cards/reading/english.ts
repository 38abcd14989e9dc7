import type { Grammar } from './grammar';

const SELF = /\bthis (?:card|tamaseed|field|cross gear|fortress|dragheart|weapon|aura|element|d2 field)\b/g;
const OPENER = /\b(?:when(?:ever)?,? |(?=at the (?:start|end|beginning) of|before (?:each|this)|after this creature))/;
const OWN_VERB = /^(?:it )?(?=attacks|blocks|leaves|battles|wins|is |becomes |breaks)/;
const OR =
  /,? (?:or|and(?= when| at the)) (?:when(?:ever)? |(?=at the |it |attacks|blocks|leaves|battles|wins |is |casts? |you |your opponent |this creature |another |one of your ))/;

function events(sentence: string): ReturnType<Grammar['events']> {
  const opener = OPENER.exec(sentence);
  if (!opener) return [];
  const before = sentence.slice(0, opener.index);
  // "…, then at the end of the turn" only dates an effect.
  if (!opener[0] && before && !/(?:, |")$/.test(before)) return [];
  const after = sentence.slice(opener.index + opener[0].length).replace(/, or /g, ' or ');
  const head = after.split(/,| if | you may /)[0]!.trim();
  if (/\bwould\b|"(?: abilit|$)/.test(head) && !/revolution change"/.test(head)) return [];
  const [first = '', ...others] = head.split(OR);
  const subject = /this creature/.test(first) ? 'this creature ' : /^.*?(?=attack|summon|puts?|$)/.exec(first)![0];
  const parts = [first, ...others.map((part) => part.replace(OWN_VERB, subject).replace(/^(?=casts? )/, subject))];
  // "This creature or another creature is destroyed": the verb at the end serves both.
  if (first === 'this creature') parts[0] += / (?:(?:is|are) .*|attacks?|wins .*|leaves)$|$/.exec(head)![0];
  if (first === 'you put this creature') {
    for (const [at, part] of parts.entries())
      parts[at] = part.replace(/^(?=another |one of your )(?!.* (is|attacks|leaves))/, 'you put ');
  }
  return parts.map((event) => ({ event, leads: !before }));
}

export const english: Grammar = {
  tidy: (text) =>
    text
      .replace(/\s+/g, ' ')
      .replace(/ (?:in|into|from) the battle ?zone|(?<=leaves?) the battle ?zone/g, (zone) =>
        /from/.test(zone) ? zone : '',
      )
      .replace(/(?<= )'([^']+)'(?!\w)/g, '"$1"')
      // A Survivor shares its ability, and keeps it.
      .replace(/^\{?survivor\}?[ §:]+(?=\w)/, '')
      .replace(SELF, 'this creature')
      .replace(/\bcannot\b/g, "can't")
      .replace(/ (?=[,.])/g, ''),
  heading:
    /^(?:[{[$]([^}\]]*?)(?:[}\]]|(?<=\$tap))( ?\+?\d+)?|([^,.:§—–]{2,45}?)(?= ?(?:[:§—–]|- |-(?=put|when|at )|\.?$)))[\s:§—–.-]*(.*)/,
  sentence:
    /\b(?:the|this|your?|their|of your|creatures?|cards?|opponent|spells?|each|all|that|its?|can|choose|summon|shields|mechraid)\b/,
  sentenceEnd: /(?<=\."?) /,
  keywords: [
    [/^(?:powered )?blocker$/, / blocker$/, 'blocker'],
    [/^guardman$/, undefined, 'guardman'],
    [/^speed attacker$/, undefined, 'speed-attacker'],
    [/^(?:master )?mach fighter$/, undefined, 'mach-fighter'],
    [/^slayer$/, / slayer$/, 'slayer'],
    // Any breaker that the table has no count for makes it ask.
    [/double breaker$/, /^(?!triple|quattro|world|powered|galaxy|infinity).* breaker$/, 'double-breaker'],
    [/triple breaker$/, undefined, 'triple-breaker'],
    [/^quatt?ro breaker$/, undefined, 'quattro-breaker'],
    [/^world breaker$/, /^(?:galaxy|infinity) breaker$/, 'world-breaker'],
    [/^powered breaker$/, undefined, 'powered-breaker'],
    [/^(?:super )?shiel?d trigger(?: plus| cross| x)?$/, undefined, 'shield-trigger'],
    [/^g(?:uard |-)strike$/, undefined, 'g-strike'],
    [/^(?:super )?strike back/, undefined, 'strike-back'],
    [/^sabaki z/, undefined, 'sabaki-z'],
    [/^(?:\w+ )?charger$/, undefined, 'charger'],
    [/^silent skill/, undefined, 'silent-skill'],
    [/^revolution change/, undefined, 'revolution-change'],
    [/^(?:[\w-]+ )?invasion(?! zero)/, undefined, 'invasion'],
    [/^attack chance/, /^d\W?d\W?d\b/, 'attack-chance'],
    [/^(?:ura )?ninja strike/, /^ninja change/, 'ninja-strike'],
    [/^revolution (?:0|zero) trigger/, /^reversal strike/, 'revolution-0'],
    [/^oni ?end$/, undefined, 'oni-end'],
    [/^kirifudash/, undefined, 'kirifudash'],
    [/^escape$/, undefined, 'replaces-destruction'],
    [
      /^(?:(?:extra )?ex life|eternal omega|true escape|(?:link )?release|(?:[\w ]+ )?star evolution)$/,
      /^(?:g-neo evolution|dragon evade)/,
      'replaces-leaving',
    ],
    [undefined, / stealth$/, 'unblockable'],
    [undefined, /^just ?diver$/, 'cannot-be-attacked'],
    [/^(?:smash burst|(?:double )?magibomber|jokers change)/, undefined, 'attacks'],
    [/^(?:last burst|shield go|(?:\w+ )?doron go.*)$/, undefined, 'destroyed'],
    [/^buzzrender/, /^fort energy/, 'enters'],
    [/^mega last burst$/, undefined, 'leaves'],
  ],
  inert:
    /^(?:cross gear|castle|shinkarise|orega aura|neo evolution|.*god link|sympathy|gravity zero|galaxy go|seal$|tcg only|hyperspatial|hunting|super soul)/,
  gate: /^(?:turbo rush|wave striker|metamorph|accelerator|shield force|no choice|holy field|tap\b|super(?:$|:)|silent skill|over ?drive|fort energy|shield trigger plus:)|this creature (?:gets|has) (?:its|the|this) .*abilit/,
  evolution: /^(?!.*neo )(?:[\w -]+ )?evolution(?: max| omega| v| gv)?$/,
  powerAttacker: /^power attacker(?: ?\+ ?(\d+))?/,
  ninjaStrike: /^(?:ura )?ninja strike ?(\d+)/,
  events,
  moments: [
    [
      /^(?:you put this creature|this creature (?:is put|enters))$/,
      /^you (?:put|summon) this creature(?!.* (?:into|under) )|^you (?:attach|put) this (?:to|as) /,
      'enters',
    ],
    [/^this creature attacks$/, /^this creature (?:attacks|taps|is tapped)(?!.* blocked)/, 'attacks'],
    [/^this creature is attacked$/, /^(?:this creature|(?!.*opponent).*your .*) (?:is|are) attacked/, 'attacked'],
    [/^this creature blocks$/, /^(?:this creature|(?!.*opponent).*your .*) blocks?\b/, 'blocks'],
    [/^this creature (?:is|becomes) blocked$/, /^(?!.*opponent's).* (?:is|are|becomes) blocked/, 'blocked'],
    [
      /^this creature (?:attacks|is attacking)(?: your opponent| a player)? and (?:isn't|is not) blocked$/,
      /^(?!.*opponent's).*n[o']t blocked/,
      'not-blocked',
    ],
    [/^this creature battles$/, /^(?!(?:one of )?your opponent).*(?<! a| the| in) battles?\b(?! zone)/, 'battles'],
    [/^this creature wins (?:a|in) battle$/, /^(?!.*opponent's).* wins? (?:a|in|the) battle/, 'wins-battle'],
    [/^this creature loses a battle$/, /^this creature loses a battle/, 'loses-battle'],
    [/^before (?:each break of this creature|this creature breaks.*)$/, /^before .*break/, 'before-break'],
    [/^this creature breaks (?:a shield|shields)$/, /^this creature breaks/, 'breaks'],
    [
      /^(?:after this creature attacks|at the end of this creature's attacks?)$/,
      /^after this creature(?:'s)? attack|^at the end of this creature's.* attack/,
      'attack-end',
    ],
    [
      /^this creature (?:is|are) (?:destroyed|put into your graveyard from the battle zone)$/,
      /^this creature is (?:destroyed|put into (?:your|a) graveyard(?: from anywhere|$))/,
      'destroyed',
    ],
    [/^this creature leaves$/, /^this creature leaves(?! your)/, 'leaves'],
    [
      /^at the (?:start|beginning) of (?:your turn|each of your turns|each (?:player's )?turn)$/,
      /^at the start of your turn/,
      'turn-start',
    ],
    [
      /^at the end of (?:your turn|each of your turns|each (?:player's )?turn)$/,
      /^at the end of your turn/,
      'turn-end',
    ],
    [
      /^at the (?:start|beginning) of (?:(?:each of )?your opponent's turns?|each (?:player's )?turn)$/,
      undefined,
      'enemy-turn-start',
    ],
    [/^at the end of (?:(?:each of )?your opponent's turns?|each (?:player's )?turn)$/, undefined, 'enemy-turn-end'],
    [
      /^(?:you put (?:a|another|one of your(?: other)?) creatures?|(?:another|a) creature is put|a player puts a creature)$/,
      /^you (?:put|summon) (?!this)(?!.*(?: (?:into|under) |cross gear|tamaseed$))|^(?:an?|another|one of your) (?!card|opp).* is put(?! into)/,
      'ally-enters',
    ],
    [
      /^(?:your opponent puts a creature|(?:another|a|an opponent's) creature is put|a player puts a creature)$/,
      /^your opponent (?:puts|summons) (?!.* into )|opponent's .* is put(?! into)|^(?:an?|another) (?!card).* is put(?! into)/,
      'enemy-enters',
    ],
    [
      /^(?:(?:(?:any|one|each) of )?your creatures|a creature) attacks?$/,
      /^(?!this creature|after|at the|.*opponent's [^"]*attack).*\battacks?\b(?! you\b|.* blocked)/,
      'ally-attacks',
    ],
    [
      /^(?:(?:an|(?:(?:any|one) of )?your) opponent's creatures?|a creature) attacks?$/,
      /^(?!at the).*opponent's .*\battacks?\b|^(?!this).* attacks? you\b|^an? creature .*attacks/,
      'enemy-attacks',
    ],
    [/^(?:another|a) creature is destroyed$/, /^(?!this creature).* (?:is|are) destroyed/, 'other-destroyed'],
    [/^(?:you cast|a player casts) a spell$/, /^you casts? (?!this|that|it)/, 'ally-casts'],
    [/^(?:your opponent|a player) casts a spell$/, /^your opponent casts /, 'enemy-casts'],
    [/^a card leaves your shield zone$/, /leaves your shield|your shields? .*(?:is broken|leaves)/, 'shield-leaves'],
  ],
  statements: [
    [
      /^this creature can't attack(?: or block)?$/,
      /this creature can't attack(?! players| creatures| your opp)/,
      'cannot-attack',
    ],
    [
      /^this creature can't attack (?:players|your opponent)$/,
      /this creature can't attack players/,
      'cannot-attack-players',
    ],
    [/^this creature can't attack creatures$/, /this creature can't attack creatures/, 'cannot-attack-creatures'],
    [
      /^this creature can't be (?:attacked or )?blocked(?: or attacked)?$/,
      /(?:this creature|it) .*can't be (?:attacked or )?blocked/,
      'unblockable',
    ],
    [
      /^this creature can't be (?:blocked or )?attacked(?: or blocked)?$/,
      /this creature .*can't be (?:blocked or )?attacked/,
      'cannot-be-attacked',
    ],
    [/^this creature can't (?:attack or )?block$/, /this creature can't (?:attack or )?block/, 'cannot-block'],
    [
      /^this creature can attack untapped creatures$/,
      /this creature .*can attack (?:your opponent's )?untapped/,
      'attacks-untapped',
    ],
    [
      /^this creature (?:attacks|must attack)(?: each turn)? if able$/,
      /this creature .*attacks? .*if able/,
      'must-attack',
    ],
    [/^this creature (?:blocks|must block)(?: each turn)? if able$/, /this creature .*blocks? .*if able/, 'must-block'],
    [
      /^this creature doesn't untap(?: at the start of (?:each of )?your turns?)?$/,
      /this creature doesn't untap/,
      'no-untap',
    ],
    [
      /^this creature wins (?:all|every) battles?(?: and doesn't leave)?$/,
      /this creature .*wins? (?:all|every) battle/,
      'wins-battles',
    ],
    [
      /^this creature (?:wins all battles and )?(?:can't|doesn't) leave$/,
      /this creature (?:.* and )?(?:can't|doesn't) leave/,
      'cannot-leave',
    ],
    [
      /^when(?:ever)? this creature would be (?:destroyed|put into your graveyard from the battle zone),(?! if)/,
      /this creature (?:or .* )?would be destroyed|this creature (?:can't be|isn't) destroyed/,
      'replaces-destruction',
    ],
    [/^when(?:ever)? this creature would leave,(?! if)/, /this creature (?:or .* )?would leave/, 'replaces-leaving'],
    [
      /^when(?:ever)? this creature would break [^,]*,(?! if| you may).* graveyard instead/,
      /would break .* graveyard instead/,
      'burns-shields',
    ],
  ],
  group: [
    /^(?:(?:each|all|one) (?:of )?)?your (?!opponent|other).*?(?= (?:can|can't|wins?|attacks?|blocks?) )/,
    'this creature',
  ],
  announces: /the following(?: \w+)?:$/,
  playsItself:
    /(?:summon|cast|generate) this (?:creature|spell)|(?:put|return|attach) this (?:\w+ ){0,4}from your (?:hand|graveyard|mana)|this (?:creature|spell) is (?:face up|in your (?:hand|graveyard|mana))/,
  grants: (sentence) =>
    [
      ...sentence.matchAll(
        /(?:\b(?:gets?|gains?|gives?)\b|(?<!\b(?:that|which|who|you|opponent|n't|not|it|if [^,]*) )\b(?:has|have)\b)((?:(?!\bthat ha|\bwith\b)[^"])*(?:"[^"]*"(?:,? (?:and |or )?(?="))?)+)/g,
      ),
    ].flatMap(([, given]) => [...given!.matchAll(/"([^"]*)"/g)].map(([, quoted]) => quoted!.replace(/[.,§ ]+$/, ''))),
  changesPower:
    /(?:this creature|\byour (?!other|opponent)[^,]*|^(?:each|all) (?!other|of your o)[^,]*|, it) (?:also )?gets? (?:"[^"]*",? (?:and )?)*[+-] ?\d|this creature's power (?:is|becomes)|doubles? this creature's power|^(?:hunting|powered blocker|infinity power attacker)/,
  damaged:
    /''|tooltip|step#|\bend step\b|\bof turn step\b|\breminder$|^tap ability$|^icon$|unchoosable|prevents defeat|is face up$|^(?:saver|power attacker|ninja strike)$|\ufffd/,
};
