# This translation is model-made.

title = 扫雷
language-name = 简体中文

## Panel

status-playing = 进行中
status-lost = 游戏结束
status-won = 你赢了
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
mode-no-guess = 无猜
mode-classic = 经典
mode-classic-safe = 经典（安全开局）
mode-daily = 每日
logic = 推理难度
logic-needed = 推理难度：{ $grade }
grade-any = 不限
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-evil = 极难
meaning-easy = 一次看一个数字就够了
meaning-medium = 需要比较两个数字
meaning-hard = 有一两步光看两个数字还不够
meaning-evil = 至少有三步光看两个数字还不够
meaning-daily = 每个人的盘面都一样。只有第一次挑战算数。
meaning-no-guess = 每个盘面都能靠推理解开
meaning-classic = 地雷随机分布，有时需要猜
level-facts = { $width } × { $height } · { $mines } 颗地雷
level-best = 最佳成绩：{ $time }
level-no-best = 还没有最佳成绩
next-mode = 下一局将是{ $mode }模式。
cancel = 取消
new-game = 新游戏
back-to-game = 回到你的游戏
choose-game = 选择盘面
fullscreen = 全屏
close = 关闭
with-key = { $label }（{ $key }）

## Under the board

tip-first-click = 点任一格开始。第一格一定安全。
tip-no-guess = 点任一格开始。全程都不需要猜。
deal-busy = 正在寻找不需要猜的盘面…
deal-failed = 地雷太密，找不到不需要猜的盘面。请减少地雷，或改用经典模式。
deal-failed-start = 找不到从这一格开始、又不需要猜的盘面。请改点别的格子，例如角落，或改用经典模式。
deal-failed-board = 找不到这样又不需要猜的盘面。请改选别的盘面，或改用经典模式。
deal-classic = 改玩经典模式
deal-failed-grade = 找不到这种大小与难度的盘面。可以改用别的难度。
deal-grade = 改玩{ $grade }
tip-fixed-board = 这个盘面已经布好雷，首次点击也可能踩到。
tip-playing = 按右键插旗。数字周围的旗子插满后，点它就能翻开其余的格子。
tip-playing-no-click-chords = 按右键插旗。数字周围的旗子插满后，在它上面按中键就能翻开其余的格子。
tip-flag = 按右键可以给地雷插旗。
tip-chord = 数字周围的旗子插满后，点它就能翻开其余的格子。
tip-middle-chord = 数字周围的旗子插满后，在它上面按中键就能翻开其余的格子。
tip-flag-mode = 插旗模式已打开：点击会插旗，不会翻开格子。
tip-all-flagged = 旗子已经和地雷一样多了。翻开其余的格子就赢了。
tip-lost = 你踩到地雷了。
tip-won = 安全的格子都翻开了。点一下盘面可以看清楚。
tip-practice = 这是练习，不会列入历史记录。
tip-practice-waiting = 这是练习。你原本的游戏还在等你。

## Result

result-lost = 游戏结束
result-won = 你赢了！
seconds = { $seconds } 秒
result-cleared = 已清除 { $percent }%
show-result = 结果
details = 详情
detail-zini = 理想（ZiNi）
detail-speed = 速度（3BV/s）
detail-bbbv = 工作量 3BV
next-look = 点一下盘面可以看清楚。
show-why = 告诉我为什么
next-no-guess = 在无猜模式里，你永远不必猜。
next-try-again = “再试一次”会收回那一步。
next-practise = 再练习一次，看看能不能更快。
next-ready = 你可以挑战更大的盘面了。
next-wins = 再赢 { $count } 局，就去试试{ $level }。
next-faster = 再玩一局，试着打破自己的纪录。
next-record = 不靠辅助完成新的盘面，就能列入纪录。
next-level = 试试{ $level }
meaning-bbbv = 不插旗时最少要点几下
meaning-speed = 你每秒完成的工作量
meaning-clicks = 你的左键 + 右键 + 连开次数
meaning-efficiency = 每次点击完成的工作量；1 就很好了
meaning-zini = 插旗时大约最少要点几下
measure-time = 时间
measure-bbbv = 3BV
measure-speed = 3BV/s

## New game

custom-board = 自定义盘面
custom-width = 宽度
custom-height = 高度
custom-mines = 地雷数
custom-start = 开始
custom-density = 地雷占全部格子的 { $percent }%。
custom-bad-side = 宽度和高度必须在 1 到 { $most } 之间。
custom-bad-mines = 这个大小可以放 0 到 { $most } 颗地雷。
first-click = 首次点击
first-click-opening = 翻开一片
first-click-safe = 只保证安全

## Pause and records

pause = 暂停
unpause = 继续
paused = 已暂停
paused-how = 点这里继续
tip-paused = 计时已停止，盘面已隐藏。
result-record = 新纪录！
standing-first = 这是你在这种盘面的第一个成绩
standing-first-of-kind = 这种首次点击方式下的首次获胜
standing-record = 比你的最佳成绩快 { $time }
standing-best = 你的最佳成绩是 { $time }
standing-estimate = 照这个速度要 { $time }
counter-left-clicks = 左键
counter-right-clicks = 右键
counter-chords = 连开
counter-click-rate = 每秒点击
counter-cleared = 已清除
standing-paused = 中途曾暂停
standing-assisted = 用过辅助的游戏不列入纪录
standing-repeated = 玩过的盘面不列入纪录
standing-early = 提前玩的每日盘面不列入纪录
standing-practice = 练习不列入纪录
standing-file = 来自文件的盘面不列入纪录
standing-code = 来自分享码的盘面不列入纪录
standing-replay = 来自另一局的盘面不列入纪录
standing-elsewhere = 不是由游戏产生的盘面不列入纪录
measure-efficiency = IOE
measure-clicks = 点击数
mark-paused = 曾暂停
mark-resumed = 续玩
mark-assisted = 有辅助
mark-repeated = 重玩
mark-early = 提前
mark-not-dealt = 指定盘面

## Sharing

play-again = 再玩一次这个盘面
practise-again = 再练习一次
tip-start-cell = 请从标记的格子开始。
tip-daily = 请从标记的格子开始。只有第一次挑战算数。
share = 分享
share-open = 分享码…
daily-open = 每日盘面…
daily-title = 每日盘面
daily-about = 每个人的盘面都一样，从周一到周日越来越难。只有第一次挑战算数。
daily-month = { $year } 年 { $month } 月
daily-weekday = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
previous-month = 上个月
next-month = 下个月
day-new = 还没玩过
day-solved = 第一次就解开，用时 { $time }
day-solved-untimed = 第一次就解开了
day-solved-later = 靠提示或重试才解开
day-open = 第一次挑战还没结束
day-missed = 第一次挑战没有解开
share-own = 这个盘面的分享码
share-none = 翻开第一格之后，盘面才会有分享码。
share-other = 玩别人分享的盘面
share-how = 粘贴或输入分享码，或粘贴 PTTACG 链接。大小写不影响。
copy = 复制
copied = 已复制
copy-link = 复制链接
about-link = 给其他工具用的 PTTACG 链接。它会显示地雷，所以进行中的这局不会计入纪录。
paste = 粘贴
play = 开始
code-copied = 这个盘面的分享码已复制到剪贴板。
code-character = 这不是分享码：分享码只有英文字母和数字。
code-typo = 分享码有错字，或是少了一部分。
code-newer = 这个分享码来自较新的版本。

## History

history = 历史记录
loading = 加载中…
history-empty = 还没有游戏。玩完的每一局都会出现在这里。
history-unreadable = 无法读取游戏数据库。
category = { $board } · { $mode }
previous-board = 上一种盘面（左方向键）
next-board = 下一种盘面（右方向键）
stat-played = 局数
stat-won = 胜局（{ $percent }%）
stat-streak = 连胜（最高 { $best }）
stat-best = 最佳时间
stat-efficiency = 效率（IOE）
chart-title = 最近 { $count } 场胜局的秒数与趋势
chart-empty = 不靠辅助赢两局，这里就会画出你的成绩。
tab-games = 游戏
tab-progress = 进步
tab-records = 纪录
best-times = 你的最佳时间
stat-mastery = 百局最多胜
stat-mean-speed = 平均 3BV/s
stat-mean-efficiency = 平均 IOE
record-speed = 最佳 3BV/s
record-efficiency = 最佳效率
with-flags = 有插旗
without-flags = 不插旗
records-by-bbbv = 每个 3BV 的最佳秒数
records-empty = 不靠辅助赢一局，这里就会显示你的纪录。
today-counts = 今天：玩了 { $played } 局，赢了 { $won } 局
today-best = 今天的最佳成绩是 { $time }
today-no-best = 今天还没有成绩
today-bars = 每一条代表一局的进度
filter-all = 全部
filter-wins = 胜局
filter-near-misses = 差一点
about-near-misses = 完成五分之四以上才输的游戏
filter-source = 来源
filter-empty = 这里没有可以显示的游戏。
source-any = 所有来源
source-here = 在这里玩的
source-imported = 导入的
player-any = 所有玩家
player-own = 我的游戏
column-player = 玩家
show-restarts = 显示 { $count } 局秒重开
hide-restarts = 隐藏 { $count } 局秒重开
own-game = 这是你的游戏，会列入纪录。如果不是，请点一下。
others-game = 这是别人的游戏。如果是你的，请点一下。
import-folder = 导入整个文件夹的录像
importing = 正在导入：{ $percent }%，目前 { $count } 局
imported = 导入完成：添加 { $added } 局，已有 { $known } 局。
imported-as-own = 它们会算作你的游戏。
imported-names = 其中有 { $count } 个不同的玩家名字。
imported-claimed = 这 { $count } 局现在算作你的游戏。
import-failed = { $count } 个失败。{ $cause }
import-bad-files = 跳过的文件
import-which = 哪些？
import-cannot-write = 另有 { $count } 个无法保存。磁盘满了吗？
import-cancelled = 已停止，还剩 { $count } 个。
import-failed-many = { $count } 个失败。
import-mine = 这些是我的
import-ask = 数据库里的对局会加入你的历史记录与最佳成绩。它们是你的吗？
list-range = 选一局来观看 · 第 { $first }–{ $last } 局，共 { $count } 局
page-up = 上一页（Page Up）
page-down = 下一页（Page Down）
column-date = 日期
column-result = 结果
column-notes = 备注
ending-won = 胜
ending-lost = 败
ending-abandoned = 放弃
ending-unfinished = 未完成
continue-game = 继续
continue-this-game = 继续这一局
clear-history = 清除历史记录
clear-question = 这会删除所有盘面大小的全部 { $count } 局，包括成绩、重播和练习的进度，而且无法复原。
clear-confirm = 全部删除
clear-keep = 保留
delete-game = 删除这一局
delete-question = 这会删除 { $date } 的这一局（{ $result }，{ $time }），包括它的录像和成绩，而且无法恢复。
delete-confirm = 删除

## Viewer

watch = 录像与复盘
viewer-play = 播放（空格键）
viewer-pause = 暂停（空格键）
viewer-back = 上一步（左方向键）
viewer-on = 下一步（右方向键）
viewer-speed = 速度（上、下方向键）
previous-game = 上一局（[）
next-game = 下一局（]）
export-title = 把这一局导出为 EVF

## Trouble with files

dismiss = 确定
job-failed = 游戏在计算时发生错误。你仍可继续玩。
games-newer = 游戏不会保存：数据库来自较新的版本，已保持原样。{ $file }
games-damaged = 游戏不会保存：数据库已损坏，而且无法换新。磁盘是否已满？{ $file }
games-rescued = 游戏数据库已损坏，已把 { $count } 局救回到新的数据库。旧的文件保留为 { $file }
games-remade = 游戏数据库不见了或是空的，已创建新的数据库，目前这一局也存在里面。{ $file }
games-busy = 另一个程序正占用游戏数据库。你可以继续玩，它结束后就会保存。{ $file }
not-deleted = 无法写入游戏数据库，所以没有删除任何东西。请稍后再试。
games-kept-for-later = 无法写入游戏数据库。最后几步已另外保留，下次启动时会并入。{ $file }
games-read-from-copy = 对局数据库已损坏，暂时无法替换，原文件保持不变。能读出的对局：{ $count }。{ $file }
games-not-kept = 最后几步无法保存：{ $cause }。{ $file }
store-failed = 保存时发生错误。你走下一步时会再试一次。
in-other-window = 那一局正在另一个窗口中进行。
game-gone = 那一局已被删除。
game-damaged = 有一局的数据已损坏，无法打开。{ $file }
games-unsaved = 无法保存游戏：{ $cause }。磁盘是否已满，或文件夹是只读的？你仍可继续玩。{ $file }
settings-newer = 设置文件来自较新的版本，因此不会使用，也不会改动。{ $file }
settings-damaged = 设置文件已损坏，已保持原样。{ $file }
settings-not-toml = 设置文件里有无法读取的行，修正之前不会保存设置。{ $file }
settings-unsaved = 无法保存设置：{ $cause }。{ $file }
settings-line = 设置文件第 { $line } 行：{ $cause }。{ $file }

## Hints

sentences = { $first }{ $second }
hint = 提示
odds = 概率
undo = 撤销
flag-mode = 插旗模式：点一下就插旗
undo-warning = 撤销。这一局将不列入纪录
try-again = 再试一次
thinking = 思考中…
lesson-where = 在哪里？
lesson-why = 为什么？
lesson-next = 下一步
lesson-back = 上一步
tip-odds = 每个未翻开的格子都显示是地雷的概率（百分比）。这一局不再列入纪录。
tip-odds-estimated = 局面太复杂，无法完整计算。只有 0 和 100 是确定的，其余都是估计值。
hint-first-click = 请先翻开一格。提示是根据看得到的数字推出来的。
hint-exists = 有一格可以推理出是安全的，不需要猜。
hint-open = 现在点击有绿色对勾的格子，把它翻开。
hint-unflag-and-open = 先取消绿色对勾那一格的旗子，再点击它来翻开。
flag-mines = 给地雷插旗
hint-no-record = 提示（不计纪录）
hint-warning = 说明一步安全的走法。这一局将不列入纪录
odds-warning = 显示概率。这一局将不列入纪录
tip-odds-untouched = 数字旁的格子显示是地雷的概率（%）。其余的格子概率相同，只标出一次：{ $percent }%。
hint-wrong-flag = 你有一面旗子插错了：数字可以证明那一格是安全的。
hint-guess = 没有能确定安全的格子，只能猜了。标记的那一格最安全，是地雷的概率为 { $percent }%。
hint-tangled = 局面太复杂，无法完整搜索。标记的那一格看来最安全，概率约为 { $percent }%。
hint-look = 看看框起来的 { $count } 个数字，以及周围的格子。
hint-look-and-count = { $count ->
        [0] 数一数整个盘面还剩几颗地雷。
       *[other] 看看框起来的数字，再数一数整个盘面还剩几颗地雷。
    }

## The steps of a proof

step-satisfied = { $number ->
        [0] 这个空白格周围没有地雷，所以旁边
       *[other] 这个 { $number } 周围已经有 { $number } 颗地雷，所以其余
    }的 { $count } 格是安全的。
step-cornered = 这个 { $number } 只有 { $count } 格可以放地雷，所以那里就是地雷。
step-cornered-reduced = 这个 { $number } 旁边已有 { $known } 颗地雷，还缺 { $sum } 颗。它只剩 { $count } 格可以放，所以那里就是地雷。
step-reduction = { $letter } 是 { $number }，但旁边已有红框里的 { $known } 颗地雷，所以 { $letter } 只缺 { $sum } 颗。
pattern = 框起来的数字是常见的排列，玩家称为 { $name } 定式。比较 A 和 B 就能解开。
pattern-reduced = 把框起来的数字各自减去旁边红框里的地雷，就成了常见的 { $name } 定式。比较 A 和 B 就能解开。
step-inside = B 缺的 { $b } 颗地雷只能在黄色格子里。A 也碰到这些格子，而且这样就够了，所以 A 其余的 { $safe } 格是安全的。
step-overflow = A 只容许黄色格子里有 { $a } 颗地雷，但 B 需要 { $b } 颗，所以 B 其余的 { $mines } 格是地雷。
step-fills = B 还要从黄色格子得到 { $a } 颗，而这样 A 就够了，所以 A 其余的 { $safe } 格是安全的。
step-so-safe = 这不可能，所以假设是错的：这一格是安全的。
step-so-mine = 这不可能，所以假设是错的：这一格是地雷。
step-wrong-flag = 那里的 { $count } 面旗子插错了。
step-many = 同样的简单规则再用许多次，就能确定这里标记的所有格子。红色的是地雷。
counter-plain = 上方的计数器是 { $left }，也就是还剩 { $left } 颗地雷。
counter-shows = 上方的计数器是 { $counter }。
counter-unproven = 有 { $count } 面旗子没有红框，尚未证实。
counter-unflagged = 其中包含 { $count } 颗有红框、但还没插旗的地雷。
counter-left = 所以还剩 { $sum } 颗地雷。
group-of-one = 这个 { $number } 还缺 { $sum } 颗地雷，所以标着 { $letter } 的格子里有 { $count } 颗。
group-at-least = 就算尽量共用地雷，框起来的数字在标着 { $letter } 的格子里至少也需要 { $count } 颗。
group-at-most = 不论怎么排，框起来的数字在标着 { $letter } 的格子里最多只容许 { $count } 颗。
count-none-left = 地雷已经一颗不剩，所以其余的格子是安全的。
count-all-left = 还剩 { $count } 颗地雷，也只剩 { $count } 格可以放，所以那里就是地雷。
count-one-group = 剩下的 { $left } 颗地雷就在标着 P 的格子里，所以其余的格子是安全的。
count-groups = 标着字母的各组共有 { $sum } 颗地雷，正好是剩下的全部，所以其余的格子是安全的。
count-rest-mines = 标着字母的格子最多有 { $sum } 颗，还剩 { $left } − { $most } = { $others } 颗要放进其他 { $others } 格，所以那里是地雷。
count-exceeded = 但这样一来，紫色的地雷加上标着字母的各组共有 { $sum } 颗，而地雷只剩 { $left } 颗。
count-unmet = 但这样一来，紫色的地雷、标着字母的各组和其他 { $others } 格只放得下 { $sum } 颗，而地雷还剩 { $left } 颗。
suppose-mine = 假设紫色的格子是地雷。
suppose-safe = 假设紫色的格子是安全的。
first-case = 新的紫色格子有两种可能。情况 { $case }：它是地雷。
second-case = 再看另一种。情况 { $case }：那个紫色格子是安全的。
either-way = 两种情况下，紫框的格子结果相同，所以它们一定成立。
forces-mines = 那么这个 { $number } 还缺 { $sum } 颗，它剩下的 { $count } 格就必须是地雷。
forces-safe = 那么这个 { $number } 的地雷就满了，其余的 { $count } 格就是安全的。
supposed-needs = 算上假设的和已证实的地雷，A 还缺 { $a } 颗，B 还缺 { $b } 颗。
supposed-inside = B 缺的 { $b } 颗地雷只能在黄色格子里，而这样 A 就够了，所以 A 其余的 { $safe } 格会是安全的。
supposed-overflow = A 最多只容许黄色格子里有 { $a } 颗，但 B 需要 { $b } 颗，所以 B 其余的 { $mines } 格会是地雷{ $safe ->
        [0] 。
       *[other] ，A 其余的格子则会是安全的。
    }
too-many = 但这样一来，这个 { $number } 周围会有 { $count } 颗地雷，太多了。
too-few = 但这样一来，这个 { $number } 周围最多只能有 { $count } 颗地雷，不够。
and-so-on = 框起来的数字其余的每一种排法，都会以同样的方式产生矛盾。

## Verdicts and the review

verdict-proven = 这颗地雷是可以推出来的：数字已经证明它在那里。
verdict-needless = 这是不必要的猜测，是地雷的概率为 { $percent }%。打勾的那一格当时一定安全。
verdict-needless-about = 这是不必要的猜测：打勾的那一格当时一定安全，而这一格是地雷的概率大约为 { $percent }%。
verdict-forced = 这是不得已的猜测：当时没有安全格。这一格是地雷的概率为 { $percent }%，最好的选择是 { $best }%。
verdict-forced-best = 这是不得已的猜测：当时没有安全格，也没有比这一格的 { $percent }% 更低的。
verdict-pocket = 这是不得已的猜测，是地雷的概率为 { $percent }%：之后的任何数字都无法确定这个死角。
verdict-unknown = 这个局面太复杂，无法完整分析，所以不知道当时是否非猜不可。这一格是地雷的概率大约为 { $percent }%。
verdict-misled = 黄框里的旗子插错了，连开时才会翻到这里。
verdict-survived = 你猜对了。
waited-safe = 停顿了 { $seconds } 秒，当时打勾的那一格可以证明是安全的。
waited-guess = 停顿了 { $seconds } 秒，当时没有安全格。最好的选择是地雷的概率为 { $percent }%。
moment-waited = 停顿 { $seconds } 秒
moment-proven = 可以推出来的地雷
moment-needless = 不必要的猜测，{ $percent }%：{ $outcome }
moment-needless-about = 不必要的猜测，大约 { $percent }%：{ $outcome }
moment-forced = 不得已的猜测，{ $percent }%：{ $outcome }
moment-unknown = 太复杂而无法判断的猜测：{ $outcome }
moment-survived = 猜对
moment-fatal = 猜错
review-summary = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency } · ZiNi { $zini } · 点击数 { $clicks }
    猜测：不必要 { $needless } 次，不得已 { $forced } 次。点标记可以看当时能推出什么。
review-next = 下一个标记（N）
review-unfinished = 这局还没结束。使用提示、概率或导出后，它将不列入纪录。
play-on = 从这里接着玩

## Why a game was slow

analysis = 我为什么慢？
part-findings = 发现
part-pace = 节奏
finding-none = 没有特别突出的问题。
finding-share = 这占了全部时间的 { $percent }%。
finding-example = 看一个例子
time-moving = 移动鼠标
time-clicking = 点击
time-single = 等待：看一个数字就够
time-pair = 等待：需要两个数字
time-harder = 等待：需要困难的推理
time-guess = 等待：没有安全格
time-unknown = 等待：无法判断
show-trail = 轨迹
about-trail = 鼠标最近一秒的移动轨迹
show-waste = 浪费
about-waste = 红色叉号是没有作用的点击；金色方框是没有省下点击的旗子
about-odds = 每一格是地雷的概率
about-zini-path = 在旁边播放 ZiNi 的走法
zini-played = 实际点击：{ $count }
zini-ideal = ZiNi 点击：{ $count }
measure-estimate = 预估时间
measure-effective = 有效点击
measure-path = 路径（格）
measure-stnb = STNB
pace-no-best = 没有其他胜局可以比较
pace-behind = 比最佳成绩（灰线）慢 { $time }
pace-ahead = 比最佳成绩（灰线）快 { $time }
slowness-findings = 最花时间的地方
slowness-time = 最近 { $count } 局：共 { $time }
slowness-empty = 不靠辅助玩完一局，这里就会分析你的时间。
finding-single = 有 { $count } 次停顿共花了 { $time }，当时只看一个数字就能找到安全格。
finding-pair = 有 { $count } 次停顿共花了 { $time }，当时需要比较两个数字。
finding-harder = 有 { $count } 次停顿共花了 { $time }，当时只剩下困难的推理。
finding-guess = 有 { $count } 次停顿共花了 { $time }，当时没有安全格，只能猜。
finding-detours = 鼠标在点击之间绕路，花了 { $time }。
finding-clicks = 有 { $count } 次点击没有作用，大约花了 { $time }。
finding-flags = 有 { $count } 面旗子没有省下点击，大约花了 { $time }。

## How to play

tutorial = 玩法教程
tutorial-page = 第 { $page } 页，共 { $count } 页
tutorial-skip = 跳过
tutorial-play = 开始玩
tutorial-restart = 重新开始这一页
tutorial-goal = 这些格子里有几格藏着地雷。翻开所有没有地雷的格子就赢了，翻到地雷就输了。首次点击一定安全：请点任何一格。
tutorial-goal-done = 空白的格子旁边没有地雷，所以会自动翻开周围。数字就是你的线索。
tutorial-number = 数字表示和它相邻的八格（包括斜角）里有几颗地雷。这里把那八格上了色，还让你看穿它们：这个 2 碰到两颗地雷。
tutorial-number-done = 真正玩的时候看不到地雷，要靠数字推出它们的位置。
tutorial-deduce = 标着 A 的 1 只碰到一个没翻开的格子，所以那一格就是地雷。标着 B 的 1 也碰到同一颗地雷，所以 B 的另一格是安全的。请点安全的那一格。
tutorial-deduce-done = 答对了！安全的格子都翻开就赢了，地雷会自动插上旗子。
tutorial-flags = 旗子用来标记地雷，帮你记住，也避免误点。A 只碰到一个没翻开的格子：请在那一格按右键插旗。触摸屏请用手指长按。
tutorial-flags-done = 上方的计数器从 1 变成 0：它是地雷数减去旗子数。再按一次右键可以取消旗子。
tutorial-flag-instead = 不是这样。请在 A 旁边没翻开的格子按右键，或打开这里的旗子按钮再点它。
tutorial-chord = A 的一颗地雷已经插了旗，所以它周围其余的格子都安全。不必一格一格点：直接点数字 A，它们就会一起翻开。这叫做“连开”。
tutorial-middle-chord = A 的一颗地雷已经插了旗，所以它周围其余的格子都安全。不必一格一格点：在数字 A 上按中键，它们就会一起翻开。这叫做“连开”。
tutorial-chord-done = 一下就全部翻开了。连开会相信你的旗子，所以插错旗可能会翻到地雷。
tutorial-chord-instead = 这次请直接在数字 A 上试试。
tutorial-pairs = 有时要两个数字一起看。A 的地雷在两个黄色格子之一。B 也碰到这两格，所以那也就是 B 唯一的地雷。B 的第三个格子一定安全：请点它。
tutorial-pairs-done = 答对了！你甚至不必知道地雷在哪一个黄色格子。
tutorial-open-instead = 那一格是安全的，请用一般的点击把它翻开。
tutorial-last = 现在请清完整个盘面。上方的笑脸可以重新开始，真正玩的时候也一样。卡住了就按下方的“提示”，它会说明一步安全的走法。
tutorial-done = 这样就可以开始玩了。在无猜模式里，每个盘面都能靠推理解开。
tutorial-mine = 那是地雷，真正玩的时候就结束了。这里没关系，再试一次。

## Huge boards and files

zoom-in = 放大
zoom-out = 缩小
zoom-fit = 显示整个盘面
minimap = 盘面缩略图
cannot-open = 无法打开 { $file }：{ $cause }

## Settings

settings = 设置
group-look = 外观与音效
group-controls = 鼠标与按键
group-helpers = 辅助
group-window = 窗口
group-speed = 竞速
cell-size = 格子大小
about-cell-size = 固定大小后，每种难度的手感都一样
cell-fit = 自动
cell-pixels = { $count } 像素
cell-smaller = 缩小
cell-larger = 放大
option-fit-window = 窗口配合盘面大小
about-fit-window = 格子大小固定时，窗口会随难度改变
option-live-counters = 实时统计
about-live-counters = 在盘面旁显示点击数和进度；3BV 的数据结束后才显示
player-name = 你的名字
about-player-name = 会写进你导出的游戏。也可以粘贴。
theme = 主题
about-theme = 盘面和窗口的配色
theme-light = 浅色
theme-dark = 深色
theme-classic = 复古
theme-high-contrast = 高对比度
language = 语言
about-language = 窗口和提示使用的语言。翻译由模型生成。
language-system = 跟随系统
no-font = 系统上没有能显示 { $tag } 这种语言的字体，因此游戏仍显示英文。请安装 Noto 等字体。
no-chinese-font = 系统上没有含中文字的字体，因此游戏仍显示英文。请安装 Noto Sans CJK 等字体。
language-unshown = { $tag }（没有字体）
scale = 文字大小
about-scale = 按钮也会跟着放大，以窗口放得下为限
option-question-marks = 问号
about-question-marks = 再按一次右键，旗子会变成问号
option-left-click-chords = 点数字就翻开周围
about-left-click-chords = 数字周围的旗子插满后才有作用。中键永远可以这么做。
option-flag-by-click = 点数字就给周围插旗
about-flag-by-click = 周围的格子只可能是地雷时才有作用。用了就不列入纪录。
option-keys-at-pointer = 按键作用在鼠标所指的格子
about-keys-at-pointer = 翻开和插旗的按键作用在鼠标的位置，而不是键盘光标
option-wheel-zooms = 滚轮一律缩放
about-wheel-zooms = 关闭时，放得进窗口的盘面要按住 { $ctrl } 才会缩放
option-shade = 标出数字周围的格子
about-shade = 指着数字时，显示它所计算的八个格子
option-fade = 淡化已完成的数字
about-fade = 周围的格子都翻开或插旗后，数字会变淡
option-warn = 旗子太多时提醒
about-warn = 周围的旗子比地雷多时，数字会变红
option-hide-clock = 隐藏计时
about-hide-clock = 仍然会计时，结束时才显示
option-motion = 动画
about-motion = 格子会像波浪一样翻开，获胜时会撒彩纸
option-sound = 音效
about-sound = 翻开、插旗、获胜和失败时的轻微音效
option-gpu = 用显卡绘图
about-gpu = 窗口很大而感觉迟钝时可以试试。下次启动才生效。
about-fullscreen = 让游戏占满整个屏幕
about-keys = 任何按键和鼠标侧键都可以使用
change-keys = 更改按键

## Keys

keys-moves = 操作
keys-games = 游戏
keys-coach = 提示
keys-view = 视图
keys-screens = 界面
keys-how = 点击某个按键可以更换，点加号可以多加一个。
keys-waiting = 请按下“{ $action }”要用的按键或鼠标侧键。按 Esc 取消。
keys-taken = { $key } 原本用于“{ $action }”，现在已改到这里。
keys-press = 请按键
keys-none = 没有按键
keys-and-more = { $key }（另 { $count } 个）
keys-add = 多加一个按键
keys-reset = 全部恢复默认
action-left = 光标向左
action-right = 光标向右
action-up = 光标向上
action-down = 光标向下
action-far-left = 向左十格
action-far-right = 向右十格
action-far-up = 向上十格
action-far-down = 向下十格
action-flag-mode = 插旗模式
action-play-again = 重玩这个盘面
action-switch-mode = 切换模式
action-hint-back = 提示的上一步
action-copy = 复制分享码
action-paste = 粘贴分享码
action-open-file = 打开文件
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-space = 空格键
key-return = Enter
key-escape = Esc
key-backspace = 退格键
key-tab = Tab
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-keypad = 小键盘 { $key }
key-mouse-back = 鼠标侧键 4
key-mouse-forward = 鼠标侧键 5

## Help

help = 帮助
help-rules-heading = 规则
help-rules = 翻开所有没有地雷的格子。数字表示周围八格里有几颗地雷。翻到地雷就输了。旗子只是给自己看的记号，不插旗也能赢。
help-chord-rule = 数字周围的旗子和地雷一样多时，“连开”会翻开它周围其余的格子。按中键，或同时按左右键，就能连开。
help-mouse = 鼠标
help-left = 左键
help-right = 右键
help-on-number = 点数字
help-middle = 按中键
help-wheel = { $ctrl } 加滚轮
help-drag = 按住 { $ctrl } 拖动
help-opens = 翻开
help-flags = 插旗
help-chords = 连开
help-zooms = 缩放
help-pans = 移动大盘面
help-keys = 按键
help-cursor = 移动光标（Shift：大步）
help-open-key = 翻开或连开
help-flag-keys = 插旗；让点击插旗
help-hint = 提示；再按一次看更多
help-levels = 三种难度
help-board-and-mode = 选择盘面；切换模式
help-zoom-keys = 放大、缩小、显示全部
help-codes = 复制或粘贴分享码
help-tab = 在按钮之间移动

## Other programs' replays

measure-zini = ZiNi
open-file = 打开文件…
open-file-title = 打开录像、盘面或局面文件
no-file-chosen = 没有选择文件。你也可以把录像、盘面或局面文件拖放到这个窗口。
no-file-dialog = 这个系统没有选择文件的对话框。请安装 zenity，或把文件拖放到这个窗口。
export = 导出为 EVF（E）
exported = 已保存为 { $file }
not-exported = 没有保存：{ $cause }。
help-history-and-open = 历史记录；打开录像

## Causes of errors. Each is a part of a sentence, and the command line shows the English.

io-not-found = 找不到这个文件
io-denied = 没有访问权限
io-folder = 这是一个文件夹
io-file-in-the-way = 应该是文件夹的位置上有一个文件
io-full = 磁盘已满
io-read-only = 它是只读的
io-database = 无法打开或写入数据库
io-other = 系统报告“{ $report }”
file-exists = 文件已存在；--force 可覆盖它
file-is-own = 这是游戏自己的文件（例如历史记录）
at-line = 第 { $line } 行：{ $cause }
cell-place = ({ $column }, { $row })
line-too-long = 长度超过 { $most } MiB
file-too-large = 文件超过 { $most } MiB 的上限
file-empty = 文件是空的
file-unknown = 它不是录像、局面或盘面文件：{ $cause }
code-link = 这个链接里没有完整的盘面，可能少了一部分。
in-file = { $file }：{ $cause }
in-game = 第 { $number } 局：{ $cause }
folder-without-replay = 这个文件夹里没有录像
file-no-replay = 它不是 AVF、RMV、MVF、EVF 或 RAWVF 格式的录像
replay-evfs-version = 它的版本是 { $version }，但只支持 0
part-games = 各局内容
position-no-total = 找不到局面：格子上方要有像 `30x16x99` 的一行，或用 `--mines` 指定地雷总数
position-indented = 每行前后的空格可能是缩进，也可能是空白格：请在最上方加上像 `30x16x99` 的一行
position-title-or-row = 这一行可能是盘面的一列，也可能是注解：请在最上方加上像 `30x16x99` 的一行
size-form = 大小要写成“宽x高”，例如 30x16，边长为 1 到 { $most }
size-sides = { $width }x{ $height } 不是有效的大小：边长必须在 1 到 { $most } 之间
size-mines = { $size } 的盘面可以放 0 到 { $most } 颗地雷，不能放 { $mines } 颗
board-symbol = { $symbol } 不是格子：地雷请写 `*`，安全的格子请写 `.`
board-row = 这一行有 { $length } 格，但第一行有 { $width } 格
board-none = 找不到盘面：每一行应该由 `*` 和 `.` 组成
position-mines = { $size } 的盘面放不下 { $mines } 颗地雷
position-rows = 这个局面需要 { $height } 行，但只有 { $found } 行
position-symbol = { $symbol } 不是格子：数字只能是 0 到 8
position-row = 这一行有 { $length } 格，但局面的宽度是 { $width }
position-stray-row = 这一行不属于任何局面：请检查上方的 `WxHxM` 那一行
position-none = 找不到局面：局面的第一行要像 `30x16x99` 这样
position-tangled = 这个局面太复杂，无法布雷
position-full = 这个局面没有安全的格子
impossible-numbers = 不可能的局面：没有任何排法符合{ $cause }和周围的数字
impossible-too-few = 不可能的局面：数字需要的地雷比总数还多
impossible-too-many = 不可能的局面：依照这些数字，放不下全部的地雷
impossible-total = 不可能的局面：符合数字的排法都不是这个地雷总数
replay-unreadable = 无法以 { $format } 格式读取：{ $cause }
replay-cut = 文件在“{ $cause }”处中断
replay-mine-off-board = 有一颗地雷在 { $size } 的盘面之外
replay-mine-twice = { $cause }的地雷列出了两次
replay-cell-size = 它的格子宽度是 { $pixels } 像素
replay-more-after-mines = 地雷列表之后还有多余的数据
replay-more-after-end = 结尾之后还有多余的数据
replay-level = 没有编号为 { $level } 的难度
replay-event = 它含有未知类型 { $kind } 的事件
replay-recursive = 这一局用了递归连开或递归插旗，规则不同
replay-evf-version = 它的版本是 { $version }，但只支持 0 到 4
replay-rmv-version = 它的版本是 { $version }，但只支持 1 和 2
replay-rmv-signature = 它不是以 `*rmv` 开头
replay-mvf-version = 它来自未知版本的 Minesweeper Clone
replay-map = 它的地雷分布和标出的 { $mines } 颗不符
replay-no-samples = 它没有鼠标数据，或是文件不完整
replay-no-line = 它没有 `{ $name }:` 这一行
replay-no-number = 它的 { $name } 是 { $text }，不是整数
replay-other-rules = `{ $key }: { $value }` 的规则不同
replay-row = 盘面的每一行必须是 { $width } 个 `*` 或 `0`
replay-mine-total = 它标出有 { $stated } 颗地雷，但盘面上有 { $mines } 颗
replay-board-changes = 盘面在游戏中途改变，规则不同
replay-time = { $text } 不是秒数
replay-no-place = 这个事件没有 `(x y)`，文件可能不完整
part-header = 开头
part-description = 说明
part-board = 盘面
part-list-of-mines = 地雷列表
part-map-of-mines = 地雷分布
part-events = 事件
part-samples = 鼠标数据
part-trailer = 结尾
part-checksum = 校验码
part-result = 结果
part-programs-name = 程序名称
part-players-name = 玩家名称
part-early-flags = 开局前的旗子
part-properties = 属性
part-extensions = 扩展数据
export-too-large = EVF 的盘面最大是 255x255，而这个盘面是 { $size }
export-not-started = 这一局没有翻开任何格子，没有内容可以导出
export-too-long = EVF 最长只能记录 49 天
export-too-many-clicks = 这一局的点击太多，文件会超过 { $most } MiB 的上限
export-no-folder = 脚本需要 --data-dir 才能导出
setting-no-toml = { $text } 不符合 TOML 语法，已跳过
setting-unknown = 没有 { $name } 这项设置
setting-value = { $name } 必须是{ $cause }
setting-above-keys = { $name } 应该写在 `[keys]` 那一行的上方
setting-no-action = { $name } 不是按键能做的动作
setting-no-key = { $name } 不是按键的名称
form-keys = 加上引号的按键名称，或它们的列表
form-switch = true 或 false
form-whole = 介于 { $least } 和 { $most } 之间的整数
form-choice = 下列其中之一：{ $choices }
form-board = { $cause }，或是大小加地雷数，例如 "40x20/150"
import-own-database = 这就是目前使用的历史记录
database-damaged = 它已损坏，或不是对局数据库
database-busy = 另一个程序正在使用它
import-other-database = 这是数据库，但不是本游戏的
database-newer = 它来自较新的版本
import-damaged = 它已损坏，或不是游戏数据库；能读取的游戏都会导入
database-damaged-game = 其中有一局已损坏
import-only-board = 它只是盘面，没有游戏过程
import-not-started = 其中没有翻开任何格子
form-cell-size = "fit"，或{ $cause }
form-name = 加上引号的名字

## Practice

practice = 练习
help-watch-and-practice = 观看重播；练习
tab-course = 课程
course-about = 每种技巧都有简短的说明，之后想练几题都可以。你的游戏会等你。
technique-single = 单一数字
technique-one-one = 1-1
technique-one-two = 1-2
technique-one-two-one = 1-2-1
technique-one-two-two-one = 1-2-2-1
technique-reduction = 化简
technique-hole = 缺口
technique-corner = 转角
technique-chain = 连锁
technique-counting = 数雷
technique-used = 技巧：{ $technique }。
explain-single = 数字表示周围八格里有几颗地雷。A 旁边只有一格没翻开，所以那一格是地雷。B 也碰到这颗地雷，不需要别的地雷了，所以 B 旁边的另一格是安全的。
explain-one-one = B 的地雷一定在两个黄色格子里。A 也碰到这两格，所以那也是 A 的地雷，A 的第三格就是安全的。一排数字从边缘开始时，就找找这个定式。
explain-one-two = B 需要两颗地雷，但 A 只容许共用的黄色格子里有一颗。所以 B 的另一格是地雷，第二颗在黄色格子里。A 有这一颗就够了，所以 A 的另一格是安全的。
explain-one-two-one = 这是从两端各用一次 1-2。1-2-1 沿着一排未翻开的格子时，地雷一定正对着两个 1。正对着 2 的那一格是安全的，两个 1 外侧的格子也是。
explain-one-two-two-one = 这也是从两端各用一次 1-2。1-2-2-1 沿着一排未翻开的格子时，地雷一定正对着两个 2。正对着 1 的格子是安全的，它们外侧的格子也是。
explain-reduction = 把每个数字减去已知的地雷，定式就会出现。A 和 B 都碰到那面旗子，所以这个 2 和 3 其实是 1-2。只有 B 碰到的那一格是地雷，只有 A 碰到的那一格是安全的。
explain-hole = A 位在墙上的缺口里，B 在它后面。B 的地雷一定在缺口两侧的黄色格子里。A 也碰到这两格，所以那也是 A 的地雷，A 周围的其他格子都是安全的。
explain-corner = 在转角要三个数字一起看。左图中，A 只容许 P 里有一颗地雷，C 只容许 Q 里有一颗。B 需要三颗：P 一颗、Q 一颗，再加上红色那一格。这样 A 和 C 的地雷都齐了，它们的其他格子是安全的。右图中，A 需要 P 里至少有一颗，C 需要 Q 里至少有一颗。这样 B 的两颗就齐了，剩下那一格是安全的。也可以像提示那样验证：假设那一格是地雷，就会有数字无法满足。
explain-chain = 就算不知道地雷在哪一格，也能知道几格里共有几颗，再把这一点传下去。A 表示 P 里有一颗。B 需要两颗，所以第二颗在 Q 里。C 碰到整个 Q，那就是 C 的地雷，所以它的另一格是安全的。卡住时可以像提示那样：假设某一格是地雷，看看会不会有数字的地雷太多或太少。
explain-counting = 快结束时，看看上方的地雷计数器。假设它显示 2。A 表示 P 里有一颗，B 表示 Q 里有一颗。两颗都用完了，所以其他格子全是安全的。选出互不重叠的几组格子，再把地雷数加起来。
train-next = 接着练：{ $technique }
train-start = 开始
train-missed = 最近你有 { $percent }% 没看出来。
train-new = 这是你在课程里的下一步。
train-weakest = 你都学会了，其中这一种最吃力。
mistakes = 你的失误
mistakes-start = 复习
mistakes-none = 失败、不必要的猜测和长时间的停顿，都会在这里变成练习题。
mistakes-due = 现在有 { $count } 题
mistakes-in-minutes = 下一题在 { $count } 分钟后回来。
mistakes-in-hours = 下一题在 { $count } 小时后回来。
mistakes-in-days = 下一题在 { $count } 天后回来。
mistakes-done = 目前都练完了
drill-offer = 练习：{ $technique }
drill-start = 开始练习
drill-explain = 说明
drill-legend = 绿色勾勾表示安全格，红色格子是地雷。黄色和标了字母的格子都还没翻开。
drill-goal = 再答对 { $count } 题就完成这一步
drill-score = { $count } 题答对 { $right } 题
drill-task = 翻开一个一定安全的格子。
drill-loss = 你曾在这里输掉；盘面已经旋转或翻转。
drill-guess = 你曾在这里用猜的；盘面已经旋转或翻转。
drill-wait = 你曾在这里卡住；盘面已经旋转或翻转。
drill-slip = 你曾在这里手滑；盘面已经旋转或翻转。
drill-mine = 你点的那一格一定是地雷。跟着下方的证明，找出安全格。
drill-risk = 那是用猜的：你点的那一格有 { $percent }% 的几率是地雷。跟着下方的证明，找出安全格。
drill-right = 上一题答对了，用时 { $time }。
drill-learned = 这一步完成了。可以往下学，也可以继续练。
drill-course-done = 这是课程的最后一步。
drill-go-on = 下一步：{ $technique }
drill-skip = 下一题
progress-about = 根据每种技巧最近出现的 20 局，以及最近的 20 题练习。用了提示就算没看出来。有底色的那一列是接着该练的。
progress-in-games = 游戏中
progress-in-drills = 练习中
progress-missed = 没看出
progress-missed-of = { $missed } / { $count }
progress-time = 用时
progress-trend = 趋势
trend-better = 进步
trend-steady = 持平
trend-worse = 退步
progress-hints = 每局提示次数
progress-week = { $count ->
        [0] 最近 7 天
       *[other] 再往前 { $count } 周
    }
technique-endgame = 残局猜测
explain-endgame = 非猜不可时，风险不是唯一的考量。这里只剩一颗地雷，三格的几率都一样。中间那一格什么也不会告诉你，还会留下二选一。两端任何一格的数字，都能说明中间是不是地雷，整局就解开了。每次猜之前先想想：猜对的话，会知道什么？
drill-wins-legend = 每个数字是选那一格时赢得整局的几率。最好的选择加了框。
drill-flags = 旗子都插对了。
drill-task-guess = 没有安全格。翻开最有机会获胜的那一格。旗子都插对了，计数器显示剩下的地雷数。
drill-worse-guess = 这样猜的胜率是 { $own }%，最好的选择是 { $best }%。点一下加框的格子继续。
drill-right-guess = 上一题答对了：那样猜的胜率是 { $percent }%。
drill-hint-costs = 显示答案，并算作答错

## Guessing

guess-safest = 没有能确定安全的格子，只能猜了。标记的那一格是最好的选择，是地雷的几率为 { $percent }%。
guess-telling = 没有安全格。标记的那一格比最安全的冒险一些（{ $percent }% 对 { $least }%），但它的数字可能告诉你更多。
guess-free-risk = 没有安全格。标记的那一格比最安全的冒险一些（{ $percent }% 对 { $least }%），但能避开之后的二选一。
guess-unavoidable = 没有安全格。标记的那一格比最安全的冒险一些（{ $percent }% 对 { $least }%），但再等下去也躲不掉。
guess-wins = 照最好的走法，胜率是 { $percent }%。
guess-rough = 没有能确定安全的格子，只能猜了。标记的那一格看来最有希望，是地雷的几率为 { $percent }%。
guess-toss = 这是二选一，没有任何数字能确定它，不如现在就猜。
choice-good = 这是不得已的猜测，选得合理，是地雷的几率为 { $percent }%。
autoplay-shown = 电脑玩的是复本。你自己的游戏还在等你，但这个盘面不再列入纪录。
choice-best = 这是不得已的猜测，也是当时最好的选择，是地雷的几率为 { $percent }%。
choice-fair = 这是不得已的猜测，选得不差，是地雷的几率为 { $percent }%。标记的那一格胜率只高一点点。
choice-poor = 这是不得已的猜测，但选得不好，是地雷的几率为 { $percent }%。标记的那一格是 { $best }%，有利得多。
choice-poor-exact = 这是不得已的猜测，但选得不好，是地雷的几率为 { $percent }%：这样猜的胜率是 { $own }%，标记的那一格是 { $best }%。
choice-bad-luck = 只是运气不好。
moment-poor = 不好的猜测，{ $percent }%：{ $outcome }
help-odds-and-autoplay = 几率；看电脑玩
autoplay = 看电脑玩
autoplay-certain = 电脑正在处理数字能证明的格子。这只是练习，你自己的游戏还在等你。
autoplay-won = 电脑赢了，猜了 { $count } 次。
autoplay-lost = 电脑猜到了地雷，几率是 { $percent }%。就算是最好的猜法，也常常会这样。
autoplay-guesses = 猜测：{ $count } 次
autoplay-speed = 每秒 { $count } 步
autoplay-faster = 加快（上方向键）
autoplay-slower = 放慢（下方向键）
autoplay-take-over = 自己接着玩
autoplay-another = 换一个盘面
