import type { Entry } from '../../../../core/entry';

const tryIt = 'digimon-alpha/battle';

export const battle: Entry[] = [
  {
    id: 'digimon-speed',
    title: ['Speed and who acts next', 'スピードと行動順', '速度與行動順序'],
    answer: [
      'The fastest ready Digimon acts next. In a tie between players the first player’s goes first; among your own, the leftmost.',
      '未行動のうち最も速いデジモンから行動します。相手と同速なら先攻側、自分どうしなら左側が先です。',
      '由最快的未行動數碼獸先動。雙方同速時先攻方優先，己方同速時左邊優先。',
    ],
    detail: [
      'It attacks, alpha attacks or passes. Passing leaves it ready, so it can still defend or support. The rules make no new Digimon wait: it acts in the round that it is set.',
      'アタック、αアタック、パスから選びます。パスなら未行動のままなので、防御や援護ができます。召喚酔いのルールはなく、出したターンから行動できます。',
      '可選攻擊、α攻擊或跳過。跳過後仍是未行動，所以還能防禦或援護。規則中沒有召喚失調，出場的回合就能行動。',
    ],
    example: [
      'The first player has speeds 5 and 3, the second 5 and 4. The order is the first’s 5, the second’s 5, the 4, the 3.',
      '先攻が5と3、後攻が5と4なら、先攻の5、後攻の5、4、3の順です。',
      '先攻方是5和3，後攻方是5和4，順序為先攻的5、後攻的5、4、3。',
    ],
    aliases: [
      'pass',
      'same speed',
      'battle phase',
      'order',
      'summoning sickness',
      'パス',
      '同速',
      'バトルフェイズ',
      '召喚酔い',
      '跳過',
      '戰鬥階段',
      '召喚失調',
    ],
  },
  {
    id: 'digimon-attack',
    title: ['Attacking', 'アタック', '攻擊'],
    answer: [
      'Attack a Digimon, and a battle follows that cannot be refused. Attack the player, and they defend or lose 10 points. Either way the attacker becomes spent.',
      'デジモンへのアタックは拒否できず、バトルになります。相手へのアタックは、防御されなければ10ポイント減らします。どちらでもアタックした側は行動済みになります。',
      '攻擊數碼獸必定發生戰鬥，無法拒絕。攻擊對手時，對方不防禦就扣10點。兩種情況下攻擊方都變成已行動。',
    ],
    related: ['digimon-defend', 'digimon-battle-type', 'digimon-alpha-attack'],
    aliases: ['direct attack', '3-A', '攻撃', '直接攻擊'],
    tryIt,
  },
  {
    id: 'digimon-defend',
    title: ['Defending', '防御', '防禦'],
    answer: [
      'A ready Digimon at least as fast as the attacker may defend its player. That makes it a battle, and no points are lost. The defender becomes spent only if it loses.',
      'アタック側と同じかそれより速い未行動のデジモンで防御できます。バトルになり、ポイントは減りません。防御側は負けたときだけ行動済みになります。',
      '速度不低於攻擊方的未行動數碼獸可以防禦，改為戰鬥且不扣點。防禦方只在戰敗時變成已行動。',
    ],
    example: [
      'Against speed 4, a ready 4 may defend. A ready 3 and a spent 6 may not.',
      'スピード4に対し、未行動の4は防御でき、未行動の3や行動済みの6はできません。',
      '面對速度4，未行動的4可以防禦，未行動的3和已行動的6都不行。',
    ],
    aliases: ['block', 'guard', 'defense', 'ブロック', '阻擋'],
    tryIt,
  },
  {
    id: 'digimon-battle-type',
    title: ['Battle types', 'バトルタイプ', '戰鬥類型'],
    answer: [
      'Each side uses the attack that the other side’s battle type selects, never its own.',
      '使う攻撃技は、自分ではなく相手のバトルタイプで決まります。',
      '使用哪個攻擊技是看對方的戰鬥類型，不是看自己的。',
    ],
    unconfirmed: [
      'The rules do not list the types. The app calls them A, B and C.',
      'ルールにタイプの一覧はなく、アプリではA・B・Cと呼びます。',
      '規則沒有列出類型，本程式以A、B、C稱呼。',
    ],
    related: ['digimon-commands'],
    aliases: ['which attack', 'battletype', '攻撃技', '攻擊技'],
    tryIt,
  },
  {
    id: 'digimon-commands',
    title: ['Commands', 'コマンド', '指令卡'],
    answer: [
      'In a battle, Commands are played in turn, attacker first. Nobody plays two in a row while the other has one to play.',
      'バトルではアタック側から交互にコマンドを使います。相手も使いたいときに続けて使うことはできません。',
      '戰鬥中由攻擊方起輪流使用指令卡。對方也想用時，不能連續使用。',
    ],
    unconfirmed: [
      'The rules do not say where a Command comes from or goes. The table moves one from the hand to the Dark Area; for one in a slot, touch Options.',
      'どこから使いどこへ行くかはルールにありません。アプリは手札からダークエリアへ動かします。スロットのカードは「オプション」から使います。',
      '規則沒寫指令卡從哪裡使用、用完去哪。本程式視為從手牌送到黑暗區；選項格裡的卡請點「選項卡」。',
    ],
    related: ['digimon-result'],
    aliases: ['command card', 'COMMEND', '命令'],
    tryIt,
  },
  {
    id: 'digimon-result',
    title: ['Who wins a battle', 'バトルの勝敗', '戰鬥的勝負'],
    answer: [
      'After Commands, the higher final power wins, and equal powers draw. The attacker becomes spent; the defender only if it loses. The loser stays unless there is a [[digimon-delete]].',
      'コマンドの後、最終的な攻撃力が高い側の勝ち、同じなら引き分けです。アタック側は行動済みに、防御側は負けたときだけ行動済みになります。[[digimon-delete]]されなければ敗者も場に残ります。',
      '指令卡用完後，最終攻擊力高者勝，相同則平手。攻擊方變成已行動，防禦方只在戰敗時如此。除非遭到[[digimon-delete]]，敗方仍留在場上。',
    ],
    unconfirmed: [
      'The rules do not cover a fighter that leaves before the result. The table ends the attack, and the attackers become spent.',
      '勝敗の前にデジモンが場を離れた場合はルールにありません。アプリはアタックを終了し、アタック側を行動済みにします。',
      '規則沒寫數碼獸在分出勝負前離場的情況。本程式會結束攻擊，攻擊方變成已行動。',
    ],
    aliases: ['power', 'tie', 'draw', '攻撃力', '引き分け', '攻擊力', '平手'],
    tryIt,
  },
  {
    id: 'digimon-delete',
    title: ['Delete', 'デリート', 'DELETE（完全消滅）'],
    answer: [
      'A loser whose damage is higher than its HP is removed from the game. Equal is not enough. In an alpha battle only a leader can be deleted.',
      '負けたデジモンは、ダメージがHPより大きいとゲームから除外されます。同じ値なら残ります。αアタックでデリートされるのは主役だけです。',
      '敗方所受傷害高於HP時從遊戲中移除，相等則不會。α攻擊的戰鬥中只有主將會被DELETE。',
    ],
    example: [
      'Power 500 beats 300. HP 100 is deleted on either reading, and HP 500 stays. HP 400 depends on the reading.',
      '攻撃力500対300なら、HP100はどちらの解釈でもデリート、HP500は残り、HP400は解釈しだいです。',
      '攻擊力500對300時，HP100怎麼算都會被DELETE，HP500會留下，HP400則取決於算法。',
    ],
    unconfirmed: [
      'No source says whether damage is the winner’s power or the difference. The table shows both and asks, unless they agree or you chose one in the menu.',
      'ダメージが勝者の攻撃力か差かは資料にありません。結果が同じ場合とメニューで選んだ場合を除き、アプリは両方を示してたずねます。',
      '傷害是勝方攻擊力還是差值並無資料。除非兩者結果相同或已在選單選定，本程式會列出兩者並詢問。',
    ],
    aliases: ['HP', 'damage', 'destroy', 'removed', 'ダメージ', '除外', '傷害', '刪除'],
    tryIt,
  },
  {
    id: 'digimon-alpha-attack',
    title: ['Alpha attack', 'αアタック', 'α攻擊'],
    answer: [
      'The acting Digimon leads, and any number of ready Digimon with its faction and battle type support it. Undefended, it takes 10 points. All of them become spent.',
      '行動するデジモンが主役となり、勢力とバトルタイプが同じ未行動のデジモンが何体でも援護します。防御されなければ10ポイント減らし、全員が行動済みになります。',
      '行動的數碼獸當主將，由任意數量同勢力、同戰鬥類型的未行動數碼獸援護。沒被防禦就扣10點，參加者全部變成已行動。',
    ],
    detail: [
      'In a battle each side uses its group’s highest attack and, unless a card says otherwise, only its leader’s abilities.',
      'バトルでは各組で最も高い攻撃技を使い、特に記載がなければ能力は主役のものだけです。',
      '戰鬥時各用己方最高的攻擊技；除非卡片另有說明，只能用主將的能力。',
    ],
    unconfirmed: [
      'The rules describe it only against the player.',
      'ルールには相手プレイヤーへのαアタックしか書かれていません。',
      '規則只描述了以玩家為對象的情況。',
    ],
    related: ['digimon-alpha-defence'],
    aliases: ['support', 'faction', '3-B', 'アルファアタック', '援護', '勢力', 'ALPHA攻擊'],
    tryIt,
  },
  {
    id: 'digimon-alpha-defence',
    title: ['Alpha defence', 'α防御', 'α防禦'],
    answer: [
      'It takes as many ready Digimon as are attacking, all with their own leader’s faction and battle type. They become spent only if they lose.',
      'アタック側と同じ数の未行動のデジモンが必要で、勢力とバトルタイプを自分の主役とそろえます。負けたときだけ行動済みになります。',
      '需要與攻擊方等量的未行動數碼獸，且都和己方主將同勢力、同戰鬥類型。只在戰敗時變成已行動。',
    ],
    example: [
      'Three attack and only two could defend: there is no defence, and 10 points are lost.',
      '3体のアタックに2体では防御できず、10ポイント減ります。',
      '三隻進攻而只有兩隻能守時，無法防禦，扣10點。',
    ],
    unconfirmed: [
      'The rules name no speed condition for it, so the table checks none.',
      'ルールにスピードの条件はないため、アプリも確認しません。',
      '規則沒有提到速度條件，因此本程式不檢查。',
    ],
    aliases: ['alpha defense', 'alpha block', 'アルファ防御', 'ALPHA防禦'],
    tryIt,
  },
];
