# This translation is model-made.

title = 扫雷
language-name = 简体中文

## Panel

status-playing = 进行中
status-lost = 游戏结束
status-won = 你赢了
    .neutral = 获胜
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
mode-no-guess = 无猜
mode-fair = 公平
mode-classic = 经典
mode-strict = 严格 · { $mode }
mode-safe-start = { $mode }（安全开局）
mode-daily = 每日
logic = 推理难度
logic-needed = 推理难度：{ $grade }
grade-any = 不限
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-evil = 极难
meaning-easy = 一次看一个数字就够了。
meaning-medium = 需要比较两个数字。
meaning-hard = 有一两步得好好想想。
meaning-evil = 至少有三步得好好想想。
meaning-any = 有的简单，有的烧脑。
meaning-graded = 不用猜，推理难度：{ $grade }。
meaning-no-guess = 全靠推理，永远不用猜。
meaning-fair = 随机布雷，但不得不猜时一定安全。
strict = 严格
meaning-strict = 本来可以避免的猜测一定会输。
meaning-strict-mode = { $mode }：没必要的猜测一定会输。
strict-not-classic = 适用于无猜和公平模式。
meaning-classic = 地雷随机分布，有时得猜。
level-facts = { $width } × { $height }，{ $mines } 颗雷
level-best = 最佳 { $time }
level-no-best = 还没赢过
next-mode = 下一局将是{ $mode }模式。
cancel = 取消
new-game = 新游戏
back-to-game = 返回对局
choose-game = 选择盘面
fullscreen = 全屏
close = 关闭
back = 返回
menu = 菜单
leave-fullscreen = 退出全屏
with-key = { $label }（{ $key }）

## Under the board

tip-first-click = { $device ->
        [touch] 点任意一格开始。
        [keys] 用方向键移动，按 { $open_key } 开始。
       *[mouse] 点任意一格开始。
    }第一下一定安全。
tip-no-guess = { $device ->
        [touch] 点任意一格开始。
        [keys] 用方向键移动，按 { $open_key } 开始。
       *[mouse] 点任意一格开始。
    }全程不用猜。
tip-fair = { $device ->
        [touch] 点任意一格开始。
        [keys] 用方向键移动，按 { $open_key } 开始。
       *[mouse] 点任意一格开始。
    }不得不猜时，一定安全。
tip-strict = { $device ->
        [touch] 点任意一格开始。
        [keys] 用方向键移动，按 { $open_key } 开始。
       *[mouse] 点任意一格开始。
    }之后，没必要的猜测一定会输。
tip-rescued = 得救了！雷给你让了路。
guess-refused = 这颗雷挪不走，所以没有翻开。换一格试试。
deal-busy = 正在生成无猜盘面…
deal-failed = 雷太多，做不出无猜盘面。少放几颗，或改玩经典模式。
deal-failed-start = 从这一格开始做不出无猜盘面。试试角落，或改玩经典模式。
deal-failed-board = 做不出这样的无猜盘面。换个大小，或改玩经典模式。
deal-classic = 改玩经典模式
deal-failed-grade = 这个大小做不出这种难度，换个难度就行。
deal-grade = 改玩{ $grade }
tip-fixed-board = 地雷已经布好，第一下也可能踩雷。
tip-flag = { $device ->
        [touch] 长按可插旗。
        [keys] 按 { $flag_key } 可插旗。
       *[mouse] 右键点击可插旗。
    }
tip-chord = 小技巧：数字的旗插满后，{ $device ->
        [touch] 点它
        [keys] 在它上面按 { $open_key } 
       *[mouse] 点它
    }就能翻开周围。
tip-middle-chord = 小技巧：数字的旗插满后，用中键点它就能翻开周围。
tip-flag-mode = 插旗模式已开启，{ $device ->
        [touch] 轻点插旗，长按翻开。
        [keys] 点一下就插旗，但 { $open_key } 仍会翻开。
       *[mouse] 点一下就插旗。
    }
tip-all-flagged = 旗都插完了！翻开剩下的格子就赢了。
tip-lost = 踩到雷了。
tip-practice = 这是练习，不计入统计。
tip-position = 只是练习。隐藏的雷是按数字随机补上的。
tip-pencil = { $device ->
        [keys] 铅笔：按 { $open_key } 记“安全”，按 { $flag_key } 记“有雷”。
        [touch] 铅笔：轻点记作“安全”，长按记作“有雷”。
       *[mouse] 铅笔：点击记作“安全”，右键记作“有雷”。
    }
pencil-marks = 铅笔标记
pencil-no-more = 没有可撤销的标记了。再按一次会撤销一步，这算作辅助。
pencil-erase = 擦除标记
pencil-done = 完成
action-pencil-safe = 铅笔：安全
action-pencil-mine = 铅笔：有雷
help-pencil = 铅笔标记：安全 / 有雷
tip-practice-waiting = 这是练习，当前对局已暂停。

## Result

result-lost = 游戏结束
result-won = 你赢了！
result-daily = 每日挑战完成！
result-seconds = 秒
result-measures = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency }
ordinal = 第{ $place }名
rank-of = 你共赢了 { $count } 局
rank-first = 下一个目标
seconds = { $seconds } 秒
result-cleared = 已完成 { $percent }%
result-rescues = 得救 { $count } 次
details = 详情
detail-zini = 理想（ZiNi）
detail-speed = 速度（3BV/s）
detail-bbbv = 工作量 3BV
show-why = 看看为什么
next-level = 试试{ $level }
meaning-bbbv = 不插旗最少要点几下
meaning-speed = 每秒完成的工作量
meaning-clicks = 左键 + 右键 + 连开
meaning-efficiency = 每次点击的工作量，1 就很棒了
meaning-zini = 插旗时大约最少要点几下
meaning-time = 从第一下到最后一下
meaning-time-paused = 不含暂停的时间
meaning-logic = 这个盘面有多难
rescues = 得救次数
meaning-rescues = 不得不猜时挪走的雷
meaning-estimate = 按目前的速度完成整个盘面
measure-time = 时间
measure-bbbv = 3BV
measure-speed = 3BV/s

## New game

custom-width = 宽度
custom-height = 高度
custom-mines = 地雷数
custom-density = 地雷占全部格子的 { $percent }%。
custom-bad-side = 宽度和高度必须在 1 到 { $most } 之间。
custom-too-large = 对公平或严格模式来说太大了，最多 { $most } 格。
custom-bad-mines = 这个大小可以放 0 到 { $most } 颗地雷。
more-options = 更多选项
fewer-options = 收起选项
about-more-options = 自定义大小、严格模式等
first-click = 首次点击
first-click-opening = 翻开一片
first-click-safe = 只保证安全

## Pause and records

pause = 暂停
unpause = 继续
start-over = 重新开始
paused = 已暂停
paused-how = { $device ->
        [touch] 点一下继续
        [keys] 按 { $key } 继续
       *[mouse] 点一下继续
    }
result-record = 新纪录！
standing-first =
    { $board }首胜！
    接下来就挑战这个成绩吧。
standing-first-time =
    { $board } 的新纪录！
    接下来就挑战这个成绩吧。
standing-first-of-kind = 这种开局的首胜！
standing-record = 比之前的最佳快了 { $time }！
news-no-flags = 无旗最佳时间！
news-flags = 插旗最佳时间！
news-speed = { $kind ->
        [flags] 插旗时
        [none] 无旗时
       *[all] {""}
    }最快的节奏！
news-speed-expert = { $kind ->
        [flags] 插旗时
        [none] 无旗时
       *[all] {""}
    }最佳 3BV/s！
news-efficiency = { $kind ->
        [flags] 插旗时
        [none] 无旗时
       *[all] {""}
    }效率最高的一局！
news-efficiency-expert = { $kind ->
        [flags] 插旗时
        [none] 无旗时
       *[all] {""}
    }最佳 IOE！
news-at-bbbv = 3BV { $value } 的最佳时间！
news-streak = { $count } 连胜！
news-mastery = 百局 { $count } 胜，新高！
standing-best =
    漂亮！
    你的最佳成绩是 { $time }。
counter-left-clicks = 左键
counter-right-clicks = 右键
counter-chords = 连开
counter-click-rate = 每秒点击
counter-cleared = 已完成
standing-assisted =
    靠辅助过关
    靠自己赢一局，就能创纪录。
standing-daily-assisted =
    靠辅助过关
    只有不靠辅助的第一次才计入连胜。
standing-repeated =
    解开了！
    只有新盘面才计入纪录。
standing-daily-again =
    解开了！
    你见过这个盘面，所以不计入每日挑战。
standing-early =
    提前完成
    每日挑战要到当天才算数。
standing-practice =
    练习完成！
    练习不计入纪录。
standing-file =
    漂亮！
    文件里的盘面不计入纪录。
standing-code =
    漂亮！
    分享的盘面不计入纪录。
standing-elsewhere =
    漂亮！
    只有新盘面才计入纪录。
measure-efficiency = IOE
measure-clicks = 点击数
mark-paused = 曾暂停
mark-resumed = 续玩
mark-assisted = 有辅助
mark-repeated = 重玩
mark-early = 提前
mark-not-dealt = 分享的盘面

## Sharing

play-again = 重玩这个盘面
again = 重玩
tip-start-cell = 从带对勾的格子开始。
tip-daily = 从带对勾的格子开始。不用提示、一次解开，才计入连胜。
share = 分享
share-open = 分享或输入分享码
daily-small = 小盘面
daily-big = 大盘面
daily-of = 每日 · { $day }
daily-date = { $day } 星期{ $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
month = { $month } 月
month-short = { $month } 月
day-of-month = { $month } { $day } 日
daily-month = { $year } 年 { $month }
daily-weekday = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
daily-streak = 连续 { $count } 天
daily-come-back = 已连续 { $count } 天，明天见！
daily-late = 今天的盘面还等着你！
streak-none = 目前没有连胜
streak-start = 解开{ $left ->
        [small] 小盘面
        [big] 大盘面
       *[both] 任意一个盘面
    }就能开始。
streak-keep = 解开{ $left ->
        [small] 小盘面
        [big] 大盘面
       *[both] 任意一个盘面
    }就能延续！
streak-tomorrow = 明天有新盘面！
streak-nearly-best = 再坚持一天就追平最佳！
streak-is-best = 这是你的最佳纪录！
streak-best = 最佳纪录是 { $count } 天。
previous-month = 上个月
next-month = 下个月
day-new =
    难度：{ $grade }
    所有人的盘面都一样。
day-solved = 一次就解开了！
day-solved-later =
    解开了！
    只有不靠辅助的第一次才计入连胜。
day-open =
    进行中
    从上次的地方继续。
day-missed =
    这次没成功
    还可以再挑战一次。
day-not-solved = 当天没有解开
copy-result = 复制成绩
shared-title = 扫雷每日挑战 { $date }
shared-solved-in = 一次解开，用时 { $time }
shared-solved = 一次解开
shared-solved-later = 靠辅助或重试解开
shared-missed = 这次没成功
share-own = 这个盘面的分享码
share-none = 先翻开一格，这个盘面就有分享码了。
share-other = 玩朋友的盘面
share-how = 粘贴或输入分享码，也可以粘贴盘面链接。
copy = 复制
copied = 已复制
copy-link = 复制链接
about-link = 给其他工具用的盘面链接。它会显示地雷，这局将不计入纪录。
paste = 粘贴
play = 开始
code-copied = 分享码已复制！
code-character = 这不是分享码：分享码只有英文字母和数字。
code-typo = 分享码有错字，或是少了一部分。
code-newer = 这个分享码需要更新版本的游戏。

## History

history = 统计
loading = 加载中…
history-empty = 还没有对局。玩一局就会出现在这里！
history-unreadable = 无法读取你的对局。
category = { $board } · { $mode }
all-games = 全部对局
today = 今天
yesterday = 昨天
days-ago = { $count } 天前
weeks-ago = { $count } 周前
months-ago = { $count } 个月前
wins-ago = { $count } 场胜局之前
trend-faster = 你比 { $since }快了 { $time }
trend-slower = 你比 { $since }慢了 { $time }
trend-steady-at = 最近 { $count } 场胜局，你的成绩很稳定
trend-too-few = { $wins ->
        [0] 赢 { $count } 局就能看到趋势
       *[other] 已经赢了 { $wins } 局，再赢 { $count } 局就能看到趋势！
    }
trend-typical = 通常
patterns = 你的定式
patterns-about = 看出每一种要花多久
patterns-slowest = 最耽误你的时间
patterns-missed = 最常看漏
patterns-none-weak = 没有弱项，继续保持！
patterns-new = 接着试试这个
patterns-not-yet = 还没遇到
patterns-train = 练习
stat-played = 局数
stat-won = 胜局（{ $percent }%）
stat-streak = 连胜（最高 { $best }）
stat-best = 最佳时间
stat-efficiency = 效率（IOE）
chart-title = { $measure }：最近 { $count } 场胜局
chart-empty = 不靠辅助赢两局，就能看到图表。
tab-games = 对局
tab-progress = 进度
tab-records = 纪录
best-times = 最佳成绩
stat-mastery = 百局最多胜
stat-average = 最近 { $count } 胜平均
stat-under = { $time }以内的胜局
stat-mean-speed = 平均 3BV/s
stat-mean-efficiency = 平均 IOE
record-speed = 最佳 3BV/s
record-efficiency = 最佳效率
with-flags = 有插旗
without-flags = 不插旗
records-by-bbbv = 每个 3BV 的最佳时间
records-empty = 不靠辅助赢一局，创下第一个纪录。
records-unclaimed = 在“全部对局”里把导入的胜局标为自己的，就会算进来。
games-with-safe-start = 安全开局的对局
games-with-opening = 开局翻开一片的对局
today-counts = 今天：玩了 { $played } 局，赢了 { $won } 局
today-best = 今日最佳：{ $time }
today-no-best = 今天还没有成绩
today-bars = 每一条代表一局的进度
filter-all = 全部
filter-wins = 胜局
filter-near-misses = 差一点
about-near-misses = 完成 80% 以上才输的对局
filter-source = 来源
filter-empty = 没有符合的对局。
bounds-open = 更多筛选
bounds-on = 更多筛选：已开启
bounds-title = 更多筛选
bounds-last-days = { $count ->
        [1] 今天
       *[other] 最近 { $count } 天
    }
bounds-from = 开始日期
bounds-to = 结束日期
bounds-least = 最低 3BV
bounds-most = 最高 3BV
bounds-how = 日期写成 { $date } 这样。留空表示不限。
bounds-bad-date = 这不是日期。请写成 { $date } 这样。
bounds-bad-number = 3BV 要是整数。
bounds-backwards = 左右写反了。
bounds-clear = 清除
bounds-apply = 显示对局
source-any = 所有来源
source-here = 在这里玩的
source-imported = 导入的
player-any = 所有玩家
player-own = 我的对局
column-player = 玩家
show-restarts = 显示 { $count } 局秒重开
hide-restarts = 隐藏 { $count } 局秒重开
own-game = 算作你的对局。不是的话点一下。
others-game = 别人的对局。是你的话点一下。
import-folder = 导入整个文件夹的录像
import = 导入
open = 打开
clear = 清除
importing = 正在导入：{ $percent }%，目前 { $count } 局
imported = 导入完成：添加 { $added } 局，已有 { $known } 局。
imported-as-own = 它们会算作你的对局。
imported-names = 共 { $count } 位玩家。
imported-claimed = 这 { $count } 局现在算作你的对局。
import-failed = { $count } 个失败。{ $cause }
import-bad-files = 跳过的文件
import-which = 哪些？
import-cannot-write = 另有 { $count } 个无法保存。磁盘满了吗？
import-cancelled = 已停止，还剩 { $count } 个。
import-failed-many = { $count } 个失败。
import-mine = 这些是我的
names-title = 哪些名字是你？
names-about = 这些名字的对局会计入你的纪录。
names-none = 没有名字
import-ask = 这些对局会加入你的历史和纪录。是你的吗？
list-range = 第 { $first }–{ $last } 项，共 { $count } 项
page-up = 上一页（Page Up）
page-down = 下一页（Page Down）
column-date = 日期
column-result = 结果
column-rank = 名次
column-notes = 备注
ending-won = 胜
ending-lost = 败
ending-abandoned = 放弃
ending-unfinished = 未完成
continue-game = 继续
clear-history = 清除历史记录
clear-question = 要删除全部 { $count } 局，以及纪录、录像和练习进度吗？删除后无法恢复。
clear-confirm = 全部删除
clear-keep = 保留
delete-game = 删除这一局
delete-question = 要删除 { $date } 的这一局（{ $result }，{ $time }），以及它的录像和纪录吗？删除后无法恢复。
delete-confirm = 删除

## Viewer

watch = 录像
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
job-failed = 哎呀，出了点问题。你可以继续玩。
games-newer = 对局不会保存：历史记录来自更新的版本，我们没有动它。文件：{ $file }
games-damaged = 对局不会保存：历史记录坏了，也无法换新。磁盘满了吗？文件：{ $file }
games-salvaged = 历史记录坏了，救回了 { $count } 局。旧文件保留为 { $file }
games-remade = 历史记录不见了，我们从这一局开始新建了一份。文件：{ $file }
games-busy = 另一个程序正在使用历史记录。继续玩吧，等它用完就会保存。文件：{ $file }
not-deleted = 没有删除任何东西：历史记录暂时改不了。请稍后再试。
games-kept-for-later = 最后几步暂时存不进去。已经另外保留，下次启动时会补上。文件：{ $file }
games-read-from-copy = 历史记录坏了，暂时无法替换。能读出的对局：{ $count }。文件：{ $file }
games-not-kept = 最后几步无法保存：{ $cause }。文件：{ $file }
store-failed = 保存时发生错误。你走下一步时会再试一次。
in-other-window = 那一局正在另一个窗口中进行。
game-gone = 那一局已被删除。
game-damaged = 有一局的数据已损坏，无法打开。文件：{ $file }
games-unsaved = 无法保存游戏：{ $cause }。磁盘是否已满，或文件夹是只读的？你仍可继续玩。文件：{ $file }
settings-newer = 设置文件来自较新的版本，因此不会使用，也不会改动。文件：{ $file }
settings-damaged = 设置文件已损坏，已保持原样。文件：{ $file }
settings-not-toml = 设置文件里有无法读取的行，修正之前不会保存设置。文件：{ $file }
settings-unsaved = 无法保存设置：{ $cause }。文件：{ $file }
settings-line = 设置文件第 { $line } 行：{ $cause }。文件：{ $file }

## Hints

sentences = { $first }{ $second }
hint = 提示
odds = 概率
show-odds = 显示概率
hide-odds = 隐藏概率
undo = 撤销
flag-mode = 点一下就插旗
thinking = 思考中…
lesson-where = 在哪里？
lesson-why = 为什么？
lesson-next = 下一步
lesson-previous = 上一步
lesson-back = 上一步
tip-odds = 小字是有雷的概率（%）。
tip-odds-certain = 标出的格子都是确定的。
tip-odds-even = 每一格有雷的概率都是 { $percent }%
tip-odds-waiting = 首次点击后会显示概率，并算作辅助。可在菜单里隐藏。
tip-odds-estimated = 局面太复杂，这些概率只是估计。
hint-first-click = 先翻开一格吧，有数字才能给提示。
hint-exists = 有一格是安全的，不用猜！
hint-open = 现在翻开带对勾的格子。
hint-unflag-and-open = 先拔掉对勾格上的旗，再翻开它。
flag-mines = 插上旗
hint-costs-record = 用了提示的对局不计入纪录。
hint-costs-streak = 用了提示就不计入连胜。
help-costs-record = 用了辅助就不计入纪录
tip-odds-untouched = 其他格子：{ $percent }%
tip-odds-rest = 其他格子有雷的概率：{ $percent }%
hint-wrong-flag = 有一面旗插错了，那一格是安全的！
hint-guess = 只能猜了。骰子格最安全，有雷的概率是 { $percent }%。
hint-free-guess = 只能猜了，所以现在怎么猜都安全。点骰子格就行。
hint-undone = 打勾的格子你之前翻开过，所以仍然安全。
    .neutral = 打勾的格子之前翻开过，所以仍然安全。
hint-tangled = 局面太复杂，算不准。骰子格看起来最安全，约 { $percent }%。
hint-look = 看看圆圈里的数字。
hint-look-and-count = { $count ->
        [0] 数数还剩几颗雷。
       *[other] 看看圆圈里的数字，再数数还剩几颗雷。
    }

## The steps of a proof

step-satisfied = { $number ->
        [0] 圆圈里的空白格周围没有雷，所以旁边
       *[other] 圆圈里的 { $number } 已经有 { $number } 颗雷了，所以其余
    }的 { $count } 格是安全的。
step-cornered = 圆圈里的 { $number } 周围只剩 { $count } 格，所以都是雷。
step-cornered-reduced = 圆圈里的 { $number } 已有 { $known } 颗雷，还缺 { $sum } 颗，所以剩下的 { $count } 格就是雷。
step-reduction = { $mark ->
        [hexagon] 六边形
       *[circle] 圆圈
    }里的 { $number } 已经挨着 { $known } 颗雷，所以只缺 { $sum } 颗。
pattern = 这是 { $name } 定式。
pattern-reduced = 减去已知的雷，就是 { $name } 定式。
pattern-hole = 这是一个缺口：这两个数字共用的格子在两侧。
pattern-both-ends = 从另一头看也一样，所以雷总是对着 { $number }。
step-inside = 圆圈里的 { $first } 有 { $a } 颗雷在圆点格里。六边形里的 { $second } 挨着所有圆点格，这样就够了，所以它其余的 { $safe } 格是安全的。
step-overflow = 圆圈里的 { $first } 只允许条纹格里有 { $a } 颗雷。六边形里的 { $second } 需要 { $b } 颗，所以它其余的 { $mines } 格是雷。
step-fills = 六边形还要在条纹格里放 { $a } 颗雷。圆圈里的 { $first } 这样就够了，所以它其余的 { $safe } 格是安全的。
trio-puts-in = { $mark ->
        [hexagon] 六边形
       *[circle] 圆圈
    }里的 { $number } 其余的格子不够用，所以必须在{ $cells }里放 { $count } 颗雷。
trio-passes-on = 六边形里的 { $number } 挨着所有圆点格。它还缺 { $count } 颗雷，都在条纹格里。
trio-ends-chain = 条纹格里的雷对圆圈里的 { $number } 已经够了，所以它其余的格子是安全的。
trio-needs-more = 中间的 { $number } 从这些格子最多得到 { $given } 颗雷，所以它其余的格子是雷。
trio-takes-all = 中间的 { $number } 用掉了两边数字的雷，所以外侧的格子是安全的。
trio-is-filled = 这样中间的 { $number } 就满了{ $count ->
        [0] 。
       *[other] ，所以它其余的格子是安全的。
    }
trio-outer-mines = 它旁边放不下更多的雷，所以两边数字外侧的格子是雷。
step-so-safe = 这不可能，所以带对勾的格子是安全的。
step-so-mine = 这不可能，所以这一格是雷。
step-wrong-flag = 那里的 { $count } 面旗子插错了。
step-many = 照这样推下去，就能确定这些格子。
counter-plain = 计数器是 { $left }，也就是还剩 { $left } 颗雷。
counter-shows = 计数器是 { $counter }。
counter-unproven = 有 { $count } 面旗还没证实。
counter-unflagged = 有 { $count } 颗标出的雷还没插旗。
cells-dotted = 圆点格
cells-striped = 条纹格
cells-lettered = 标着 { $letter } 的格子
counter-left = 所以还剩 { $sum } 颗地雷。
group-of-one = { $mark ->
        [hexagon] 六边形
       *[circle] 圆圈
    }里的 { $number } 还缺 { $sum } 颗雷，所以{ $cells }里有 { $count } 颗。
group-at-least = 标出的数字至少要在{ $cells }里放 { $count } 颗雷。
group-at-most = 标出的数字最多允许{ $cells }里有 { $count } 颗雷。
count-none-left = 地雷已经一颗不剩，所以其余的格子是安全的。
count-all-left = 还剩 { $count } 颗地雷，也只剩 { $count } 格可以放，所以那里就是地雷。
count-one-group = 最后 { $left } 颗雷都在圆点格里，所以其余的格子是安全的。
count-groups = 这几组共有 { $sum } 颗雷，正好是全部，所以其余的格子是安全的。
count-rest-mines = 标出的格子最多有 { $sum } 颗雷。还剩 { $left } − { $most } = { $others } 颗，只能在另外 { $others } 格里。
count-exceeded = 可这样要 { $sum } 颗雷，而雷只剩 { $left } 颗。
count-unmet = 可这样就算加上另外 { $others } 格，也只放得下 { $sum } 颗，而雷还剩 { $left } 颗。
suppose-mine = 假如虚线格是雷呢？
suppose-safe = 假如虚线格是安全的呢？
first-case = 新的虚线格有两种可能。情况 { $case }：它是雷。
second-case = 再看另一种。情况 { $case }：那一格是安全的。
either-way = 两种情况下，新的虚线格结果都一样。
forces-mines = 那么圆圈里的 { $number } 还缺 { $sum } 颗，它剩下的 { $count } 格就得是雷。
forces-safe = 那么圆圈里的 { $number } 就满了，其余的 { $count } 格就是安全的。
supposed-needs = 那么圆圈里的 { $first } 还缺 { $a } 颗，六边形里的 { $second } 还缺 { $b } 颗。
supposed-inside = 六边形会在条纹格里放 { $b } 颗雷。圆圈里的 { $first } 就满了，它其余的 { $safe } 格会是安全的。
supposed-overflow = 圆圈里的 { $first } 只允许条纹格里有 { $a } 颗。六边形需要 { $b } 颗，所以它其余的 { $mines } 格会是雷{ $safe ->
        [0] 。
       *[other] ，圆圈其余的格子会是安全的。
    }
too-many = 可这样星形里的 { $number } 就挨着 { $count } 颗雷，太多了！
too-few = 可这样星形里的 { $number } 最多只能挨着 { $count } 颗雷，不够。
and-so-on = 圆圈里的数字换任何排法，都一样行不通。

## Verdicts and the review

verdict-proven = 从数字能看出那是雷。
verdict-needless = 不用猜的：带对勾的格子是安全的。
verdict-forced = 当时只能猜。
verdict-rescued = 得救了！你不得不猜，所以雷挪走了。
    .neutral = 得救了！不得不猜，所以雷挪走了。
verdict-rescued-pocket = 得救了！没有数字能确定这里，所以雷挪走了。
verdict-rescued-tangle = 得救了！局面太复杂，来不及判断，所以雷挪走了。
verdict-spared = 你不得不猜，所以是安全的。
    .neutral = 不得不猜，所以是安全的。
verdict-chord = 连开不受保护。
verdict-chord-advice = 不得不猜时，请直接点那一格。
verdict-strict = 严格模式下，没必要的猜测一定会踩雷。
verdict-strict-chord = 你的连开靠的是一面猜出来的旗。
    .neutral = 这次连开靠的是一面猜出来的旗。
verdict-bad-luck = 运气不好！当时只能猜。
verdict-poor = 当时只能猜，但骰子格更好。
verdict-pocket = 只能猜：没有数字能确定这个死角。
verdict-unknown = 局面太复杂，说不准是否非猜不可。
verdict-misled = 旗插错了，连开时踩到了雷。
verdict-risk = 你点的格子有雷的概率是 { $percent }%。
    .neutral = 所点的格子有雷的概率是 { $percent }%。
verdict-risk-about = 你点的格子有雷的概率约为 { $percent }%。
    .neutral = 所点的格子有雷的概率约为 { $percent }%。
verdict-survived = 运气不错！
waited-safe = 停了 { $seconds } 秒，其实带对勾的格子是安全的。
waited-guess = 停了 { $seconds } 秒，当时没有安全格。骰子格最安全，有雷的概率是 { $percent }%。
moment-waited = 停顿 { $seconds } 秒
moment-proven = 可以推出来的地雷
moment-needless = 不必要的猜测，{ $percent }%：{ $outcome }
moment-needless-about = 不必要的猜测，大约 { $percent }%：{ $outcome }
moment-forced = 不得已的猜测，{ $percent }%：{ $outcome }
moment-rescue = 不得已的猜测：雷挪走了
moment-spared = 不得不猜：此模式下没有风险
moment-unknown = 太复杂而无法判断的猜测：{ $outcome }
review-no-guesses = 一次都没猜
review-guesses = 猜测：不必要 { $needless } 次，不得已 { $forced } 次
review-how = 点时间轴上的标记了解更多。
review-measures = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency } · ZiNi { $zini } · 点击数 { $clicks }
moment-survived = 猜对
moment-fatal = 猜错
review-next = 下个标记
review-unfinished =
    这局还没结束
    用了提示、概率或导出，就不计入纪录。
play-on = 从这里玩

## Why a game was slow

analysis = 我为什么慢？
    .neutral = 慢在哪里？
part-findings = 发现
part-pace = 节奏
finding-none = 没有特别突出的问题。
finding-share = 这占了全部时间的 { $percent }%{ $usual ->
        [0] 。
       *[other] ，高手大约是 { $usual }%。
    }
finding-example = 看一个例子
time-moving = 移动鼠标
time-clicking = 点击
time-looking = 寻找和观察
time-single = 思考：一个数字
time-pair = 思考：两个数字
time-harder = 思考：难题
time-guess = 思考：只能猜
time-unknown = 思考：其他
show-trail = 轨迹
about-trail = 鼠标最近一秒的移动轨迹
show-waste = 浪费
about-waste = 灰色小角表示多余的点击或旗。
show-ideal = 理想
about-odds = 每一格是地雷的概率
about-zini-path = 在旁边播放点击最少的走法
zini-played = 实际点击：{ $count }
zini-ideal = 理想点击：{ $count }
measure-estimate = 预计用时
measure-effective = 有效点击
measure-path = 鼠标路径
measure-stnb = STNB
pace-no-best = 没有其他胜局可以比较
pace-level = 与最佳成绩（灰线）持平
pace-behind = 比最佳成绩（灰线）慢 { $time }
pace-ahead = 比最佳成绩（灰线）快 { $time }
slowness-findings = 最花时间的地方
slowness-time = 最近 { $count } 局：共 { $time }
slowness-empty = 不靠辅助玩完一局，就能看到时间花在哪里。
finding-single = 有 { $count } 次停顿共花了 { $time }，那几步只需要看一个数字。
finding-patterns = 有 { $count } 次在定式上的停顿，共花了 { $time }。最多的是：{ $technique }。
finding-weakness = 你的弱项：{ $technique }。
finding-reading = 有 { $count } 次停顿共花了 { $time }，用来看新翻开的区域。
finding-travelling = 有 { $count } 次停顿共花了 { $time }，之后换到了盘面的别处。
finding-guess = 有 { $count } 次猜测之前的停顿，共花了 { $time }。
finding-detours = 鼠标在点击之间绕路，花了 { $time }。
finding-clicks = 有 { $count } 次点击没有作用，大约花了 { $time }。
finding-flags = 有 { $count } 面旗子没有省下点击，大约花了 { $time }。

## How to play

tutorial = 玩法教程
welcome = 欢迎来玩扫雷！
welcome-about = 选个外观吧，随时可以在设置里改。
welcome-learn = 教我怎么玩
welcome-skip = 我会玩，直接开始！
tutorial-page = 第 { $page } 页，共 { $count } 页
tutorial-skip = 跳过
tutorial-play = 开始玩
tutorial-restart = 重新开始这一页
tutorial-goal =
    { $device ->
        [touch] 点任意一格开始
        [keys] 用方向键移动，按 { $open_key } 翻开一格
       *[mouse] 点任意一格开始
    }
    有些格子藏着雷，翻开其余的格子就赢了。第一下一定安全。
tutorial-goal-done =
    数字就是线索
    空白格旁边没有雷，所以会自动翻开周围。
tutorial-number =
    数字表示周围有几颗雷
    圆圈里的 2 挨着八格，其中两格是雷。真正玩的时候是看不见的。
tutorial-deduce =
    { $device ->
        [touch] 点安全的那一格
        [keys] 翻开安全的那一格
       *[mouse] 点安全的那一格
    }
    圆圈里的 1 只挨着一个没翻开的格子，那就是雷。六边形里的 1 也挨着这颗雷，所以它的另一格是安全的。
tutorial-deduce-done =
    答对了！
    安全的格子都翻开就赢了。
tutorial-flags =
    { $device ->
        [touch] 长按地雷，给它插旗
        [keys] 在地雷上按 { $flag_key }，给它插旗
       *[mouse] 右键点地雷，给它插旗
    }
    圆圈里的 1 旁边只有这一格没翻开。
tutorial-flags-done =
    插好了！
    顶部的计数器显示还剩几颗雷。再来一次就能拔掉旗。
tutorial-flag-instead =
    不太对
    { $device ->
        [touch] 长按圆圈旁没翻开的格子，或者打开插旗模式再点它。
        [keys] 移到圆圈旁没翻开的格子，按 { $flag_key }。
       *[mouse] 右键点圆圈旁没翻开的格子，或者打开插旗模式再点它。
    }
tutorial-chord =
    { $device ->
        [touch] 点圆圈里的 1
        [keys] 在圆圈里的 1 上按 { $open_key }
       *[mouse] 点圆圈里的 1
    }
    它的雷已经插了旗，点一下就能翻开周围其余的格子。这叫“连开”。
tutorial-middle-chord =
    用中键点圆圈里的 1
    它的雷已经插了旗，点一下就能翻开周围其余的格子。这叫“连开”。
tutorial-chord-done =
    一下全开了！
    连开会相信你的旗，所以别插错。
tutorial-chord-instead =
    不太对
    这次直接点圆圈里的数字试试。
tutorial-pairs =
    { $device ->
        [touch] 点安全的那一格
        [keys] 翻开安全的那一格
       *[mouse] 点安全的那一格
    }
    圆圈里的 1 的雷在圆点格里。六边形里的 1 也挨着这两格，所以它的第三格是安全的。
tutorial-pairs-done =
    答对了！
    你甚至不用知道雷在哪个圆点格。
tutorial-open-instead =
    那一格是安全的
    { $device ->
        [touch] 轻点一下翻开它。
        [keys] 按 { $open_key } 翻开它。
       *[mouse] 直接点一下翻开它。
    }
tutorial-last =
    现在来清空整个棋盘
    卡住了就看提示。顶部的笑脸可以重来。
tutorial-done =
    你已经会玩了！
    在无猜模式里，靠推理总能解开。
tutorial-mine = 哎呀，那是雷。再试一次！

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
about-fit-window = 格子大小固定时才生效
option-live-counters = 实时统计
about-live-counters = 在盘面旁显示点击数和进度
option-plain-ending = 简洁结束画面
about-plain-ending = 对局结束时不变暗，也不庆祝
option-details = 高手数据
about-details = 在结果和统计里显示 3BV、速度和效率
player-name = 你的名字
about-player-name = 会写进你导出的对局
theme-light = 浅色
theme-dark = 深色
theme-classic = 复古
theme-high-contrast = 高对比度
language = 语言
about-language = 翻译由模型生成。
language-system = 跟随系统
no-font = 系统上没有能显示 { $tag } 这种语言的字体，因此游戏仍显示英文。请安装 Noto 等字体。
no-chinese-font = 系统上没有含中文字的字体，因此游戏仍显示英文。请安装 Noto Sans CJK 等字体。
language-unshown = { $tag }（没有字体）
scale = 文字大小
about-scale = 按钮也会一起放大
option-question-marks = 问号
about-question-marks = 再按一次右键，旗子会变成问号
option-left-click-chords = 点数字就翻开周围
about-left-click-chords = 数字周围的旗子插满后才有作用。中键永远可以这么做。
option-flag-by-click = 点数字就给周围插旗
about-flag-by-click = 周围只可能是雷时才有用。用了就不计入纪录。
option-keys-at-pointer = 按键作用在鼠标所指的格子
about-keys-at-pointer = 翻开和插旗的按键作用在鼠标的位置，而不是键盘光标
option-wheel-zooms = 滚轮一律缩放
about-wheel-zooms = 关闭时，放得进窗口的盘面要按住 { $ctrl } 才会缩放
option-shade = 标出数字周围的格子
about-shade = 指着数字时，显示它所计算的八个格子
option-fade = 淡化已完成的数字
about-fade = 周围的格子都翻开或插旗后，数字会变淡
option-warn = 旗子太多时提醒
about-warn = 旗太多的数字会被星形标出
option-hide-clock = 隐藏计时
about-hide-clock = 仍然会计时，结束时才显示
option-motion = 动画
about-motion = 格子会像波浪一样翻开，获胜时会撒彩纸
option-sound = 音效
about-sound = 轻柔的点击声，获胜时还有小曲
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
key-full-stop = 句号
key-comma = 逗号
key-keypad = 小键盘 { $key }
key-mouse-back = 鼠标侧键 4
key-mouse-forward = 鼠标侧键 5

## Help

help = 帮助
help-rules = 翻开所有不是雷的格子。数字表示周围有几颗雷。
help-chord-rule = 数字的旗插满后，“连开”能翻开周围其余的格子。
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
help-cursor = 移动（Shift：大步）
help-open-key = 翻开或连开
help-levels = 三种难度
help-zoom-keys = 放大、缩小、显示全部
help-codes = 复制分享码，粘贴截图等
help-tab = 下一个按钮

## Other programs' replays

measure-zini = ZiNi
open-file = 打开文件
open-file-title = 打开录像、盘面或局面文件
no-file-chosen = 没有选择文件。也可以把文件拖到这个窗口。
no-file-dialog = 这个系统没有选择文件的对话框。请安装 zenity，或把文件拖放到这个窗口。
export = 导出
about-export = 保存为 EVF 录像（E）
exported = 已保存为 { $file }
not-exported = 没有保存：{ $cause }。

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
position-no-total = 这个局面没有总雷数：请以 `30x16x99` 这样的一行开头，或使用 `--mines`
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
position-row-numbers = 第一列像是行号：请去掉它，或加上 `30x16x99` 这样的首行
position-unclear = { $symbol } 可能是空白格，也可能是未翻开的格子：空白格请写 `0`，未翻开的请写 `H`
position-unclear-gap = 空位可能是空白格，也可能是未翻开的格子：空白格请写 `0`，未翻开的请写 `H`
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
tab-course = 课程
course-about =
    选一种技巧
    先看简短的讲解，再想练几题就练几题。
game-paused = 当前对局已暂停。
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
explain-single =
    圆圈里的 1 只挨着一个没翻开的格子，那就是雷。
    旁边的 1 也挨着这颗雷，所以它的另一格是安全的。
explain-one-one =
    圆圈里的 1 的雷在两个圆点格之一。
    六边形里的 1 也挨着这两格，所以那也是它的雷。
    所以它的第三格是安全的。多在边上找找这个定式！
explain-one-two =
    圆圈里的 1 只允许圆点格里有一颗雷。
    2 需要两颗雷，可共用的格子只能给它一颗。
    所以 2 的另一格是雷。
    1 的雷在共用的格子里，所以它的另一格是安全的。
explain-one-two-one =
    靠墙的 1-2-1，就是从两头各用一次 1-2。
    雷一定正对着两个 1。
    正对 2 的格子和两头的格子都是安全的。
explain-one-two-two-one =
    靠墙的 1-2-2-1，也是从两头各用一次 1-2。
    雷一定正对着两个 2。
    正对 1 的格子和两头的格子都是安全的。
explain-reduction =
    2 和 3 都挨着一颗已知的雷，各减去一。
    这样其实就是你学过的 1-2。
    所以只挨着 3 的那格是雷，只挨着 2 的那格是安全的。
explain-hole =
    圆圈里的 1 的雷在两个圆点格之一。
    缺口里的 1 也挨着这两格，所以那也是它的雷。
    所以缺口后面的三格都是安全的。
explain-corner =
    圆圈里的 1 只允许圆点格里有一颗雷。
    六边形里的 1 只允许条纹格里有一颗。
    中间的 3 还需要第三颗，所以角上是雷。
    另外两颗也都得挨着 3，所以外侧的格子是安全的。
    再看三个 2。外侧的 2 各要在中间的 2 旁边放一颗雷。
    中间的 2 就满了。角上是安全的，外侧的格子是雷。
explain-chain =
    圆圈里的 1 在圆点格里放一颗雷。
    2 还缺一颗，所以在条纹格里。
    下一个 1 挨着这两个条纹格，所以它的另一格是安全的。
explain-counting =
    快结束时，看看上方的计数器。这里是 2。
    圆圈里的 1 在圆点格里放一颗雷。
    六边形里的 1 在条纹格里放一颗。
    两颗都用完了，所以其他格子全是安全的。
summary-single = 这个数字的雷已经齐了，其余的格子都安全。
summary-one-one = 它们共用同一颗雷，所以另一格是安全的。
summary-one-two = 大数字独有的格子是雷，其余的就能推出来。
summary-one-two-one = 每个 1 都对着一颗雷，所以它其余的格子是安全的。
summary-one-two-two-one = 每个 2 都对着一颗雷，所以 1 其余的格子是安全的。
summary-reduction = 减去已知的雷，就是你熟悉的定式。
summary-hole = 雷在共用的格子里，所以其余的是安全的。
summary-corner = 两边的数字决定了转角上的那个。
summary-chain = 每个数字把雷数传给下一个。
summary-counting = 剩下的雷都有了着落。
summary-endgame = 数字是选那一格的胜率。
train-next = 接着练：{ $technique }
train-start = 开始
train-missed = { $count } 次里你有 { $missed } 次没看出来。
train-slow = 你要花 { $time }。按你的节奏，本来只要 { $expected }。
train-new = 这是你在课程里的下一步。
train-weakest = 没有明显的弱项。这一种你最慢。
train-pays-off = 练习有效果了！
train-gain = { $technique }：练习前 { $before }，现在 { $now }
mistakes = 你的失误
mistakes-start = 复习
mistakes-none = 失败、不必要的猜测和长时间的停顿，都会在这里变成练习题。
mistakes-due = 现在有 { $count } 题
mistakes-in-minutes = 下一题在 { $count } 分钟后回来。
mistakes-in-hours = 下一题在 { $count } 小时后回来。
mistakes-in-days = 下一题在 { $count } 天后回来。
mistakes-done = 都练完了！
drill-offer = 练习：{ $technique }
drill-start = 开始练习
drill-explain = 讲解
drill-goal = 还差 { $count } 题
drill-score = { $count } 题答对 { $right } 题
drill-task = 翻开一个安全格
drill-loss = 你曾在这里输掉。盘面转了个方向。
drill-guess = 你曾在这里靠猜。盘面转了个方向。
drill-wait = 你曾在这里卡住。盘面转了个方向。
drill-slip = 你曾在这里手滑。盘面转了个方向。
drill-mine = 那一格是雷
drill-risk = 那是在猜：有雷的概率是 { $percent }%
drill-right = 答对了！
drill-spotted = { $time }就看出来了
drill-right-later = 就是这一格！
drill-hinted = 这是提示。这一题算答错。
drill-learned = 学会了：{ $technique }！
drill-other-way = 你用了更难的方法：{ $technique }。
drill-perfect = 五题全对，每题大约 { $time }。
drill-round = { $count } 题答对 { $right } 题，每题大约 { $time }。
drill-five-more = 再来五题
drill-go-on = 下一步：{ $technique }
drill-skip = 跳过
sprint = 冲刺
sprint-weakest = 用一分钟练你最弱的定式
sprint-rules = 每个盘面翻开一个安全格，一分钟内越多越好。点错一次扣 { $seconds } 秒。
sprint-best = 你的最高分是 { $count }。
sprint-score = 得分 { $count }
sprint-miss = 点错了！扣 { $seconds } 秒
sprint-result = 一分钟答对 { $count } 题
sprint-first = 现在你有分数可以挑战了！
sprint-record = 新纪录！之前的最高分是 { $count }。
sprint-nothing = 先看看讲解，再试一次吧！
sprint-again = 再来一次
progress-about =
    你的进度
    根据你最近的对局和练习题。用了提示算没看出。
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
explain-endgame =
    只剩一颗雷，没有安全格。三格的风险一样大。
    中间那格给不了线索，三局只能赢一局。
    两头的格子都能看出雷在哪。要选线索最多的那一格。
drill-wins-legend = 数字是选那一格的胜率。点骰子格继续。
drill-flags = 旗子都插对了。
drill-task-guess =
    选出最好的猜法
    没有安全格。旗都插对了，计数器是剩下的雷数。
drill-worse-guess = 这样猜胜率 { $own }%，最好的是 { $best }%
drill-right-guess = 那样猜的胜率是 { $percent }%
drill-hint-costs = 显示答案，并算作答错

## Guessing

guess-safest = 只能猜了。骰子格是最佳选择，有雷的概率是 { $percent }%。
guess-telling = 只能猜了。骰子格不是最安全的（{ $percent }% 对 { $least }%），但能提供更多线索。
guess-free-risk = 只能猜了。骰子格不是最安全的（{ $percent }% 对 { $least }%），但能避开二选一。
guess-unavoidable = 只能猜了。骰子格不是最安全的（{ $percent }% 对 { $least }%），但迟早躲不掉。
guess-wins = 走得最好的话，胜率是 { $percent }%。
guess-rough = 只能猜了。骰子格看起来最好，有雷的概率是 { $percent }%。
guess-toss = 这是纯粹的二选一，不如现在就猜。
choice-good = 选得不错。
autoplay-shown = 电脑玩的是副本，这个盘面不再计入纪录。
autoplay-shown-daily = 电脑玩的是副本，这个每日挑战不再计入连胜。
choice-best = 你选的是最好的一格。
    .neutral = 选的是最好的一格。
choice-poor = 有雷的概率：你选的 { $percent }%，骰子格 { $best }%。
    .neutral = 有雷的概率：所选的 { $percent }%，骰子格 { $best }%。
choice-poor-exact = 胜率：你选的 { $own }%，骰子格 { $best }%。
    .neutral = 胜率：所选的 { $own }%，骰子格 { $best }%。
moment-poor = 不好的猜测，{ $percent }%：{ $outcome }
autoplay = 看电脑玩
autoplay-certain = 电脑正在处理数字能证明的格子。
autoplay-free-guess = 它不得不猜，所以现在怎么猜都安全。
autoplay-rescued = 得救了！它不得不猜，所以雷挪走了。
autoplay-won = 电脑赢了，猜了 { $count } 次。
autoplay-lost = 电脑踩雷了，概率是 { $percent }%。最好的猜法也难免！
autoplay-guesses = 猜测：{ $count } 次
autoplay-speed = 每秒 { $count } 步
autoplay-faster = 加快（上方向键）
autoplay-slower = 放慢（下方向键）
autoplay-take-over = 自己接着玩
autoplay-another = 换一局
analyse = 分析
analysis-board = 分析棋盘
analysis-title = 分析
analysis-my-game = 当前对局
analysis-about-my-game = 把你的对局放到这个棋盘上
analysis-board-button = 大小
analysis-size = 棋盘大小
analysis-start-over = 或者从空棋盘开始
analysis-same-size = 当前大小
analysis-total = 总雷数
analysis-less = { $name }：减一
analysis-more = { $name }：加一
analysis-brush = 数字 { $number }
analysis-flag = 旗
analysis-covered = 未翻开
analysis-empty =
    在别的扫雷里卡住了？
    粘贴一张截图，或者指着格子输入数字。
analysis-unsure =
    请对照你的对局检查 { $count } 个带标记的格子。
    指着认错的格子输入数字，相同的格子会一起改。
analysis-confirm = 没问题
analysis-alike = 同样修改另外 { $count } 格
analysis-hide-picture = 隐藏图片
analysis-usual-total = 按 { $count } 颗雷算
analysis-safe = 有 { $count } 格是安全的。
analysis-wrong-flags = 有 { $count } 面旗插错了：那里是安全的。
analysis-guess = 没有安全的格子，只能猜了。
analysis-none-yet = 只看数字，找不到安全的格子。
analysis-tangled = 太复杂了，找不到安全的格子。
analysis-solved =
    完成了！
    剩下的格子全是雷。
analysis-clash =
    标出的 { $count } 个数字不可能都对。
    也请检查周围的格子。
analysis-unfit =
    这个总雷数和数字对不上。
    这些数字至少需要 { $least } 颗雷，最多容纳 { $most } 颗。
analysis-only-total =
    这个总雷数和数字对不上。
    只能是 { $count } 颗雷。
analysis-ask-total = 一共有多少颗雷？在上方输入就能看到概率。
analysis-estimates = 有雷的概率只是估计。
analysis-ranked = 最好的几个猜法已标上序号。
analysis-ranked-win = 最好的几个猜法已标上序号，第一个的胜率是 { $percent }%。
analysis-tints = 带颜色的格子显示有雷的概率。
analysis-elsewhere = 没着色的格子：有雷概率 { $percent }%。
spoken-place = 第 { $column } 列第 { $row } 行
spoken-list = { $first }，{ $second }
spoken-sentence = { $text }。
spoken-row = 第 { $row } 行：{ $tiles }
spoken-marked = { $mark }：{ $places }
spoken-more = 以及另外 { $count } 格
spoken-step = 第 { $step } 步，共 { $count } 步
spoken-time = 用时：{ $time }
spoken-mines-left = 还剩 { $count } 颗雷
spoken-to-go = 还有 { $count } 格要翻开
spoken-board = 棋盘，{ $width } 乘 { $height }
spoken-opened = 翻开了 { $count } 格
spoken-moved-at = 上一步：{ $place }
spoken-undone = 已退回一步
spoken-boom = 砰！踩到雷了。
spoken-on = 开
spoken-off = 关
spoken-timeline = 回放时间：{ $time }
spoken-tool-off = 已恢复为翻开格子
spoken-edge = 到边了
spoken-chance = 有雷的概率 { $percent }%
spoken-no-work = 没有待处理的数字。
spoken-no-marks = 没有带标记的格子。
spoken-jump = 按 { $key } 跳到带标记的格子。
spoken-keys = 按 { $key } 查看朗读棋盘的按键。
tile-covered = 未翻开
tile-blank = 空白
tile-flag = 旗
tile-question = 问号
tile-exploded = 爆炸的雷
tile-mine = 雷
tile-wrong-flag = 插错的旗
around-up-left = 左上 { $tile }
around-up = 上 { $tile }
around-up-right = 右上 { $tile }
around-left = 左 { $tile }
around-right = 右 { $tile }
around-down-left = 左下 { $tile }
around-down = 下 { $tile }
around-down-right = 右下 { $tile }
mark-circled = 圆圈
mark-hexagon = 六边形
mark-broken = 星形标记
mark-shared = 圆点加条纹
mark-dotted = 圆点
mark-striped = 条纹
mark-letter = 标着 { $letter }
mark-supposed-mine = 虚线，假设是雷
mark-supposed-safe = 虚线，假设安全
mark-follows-mine = 那就是雷
mark-follows-safe = 那就安全
mark-mine = 确定是雷
mark-safe = 打勾，安全
mark-known-mine = 已知的雷
mark-known-safe = 已知安全
mark-die = 骰子
mark-wins = 胜率 { $percent }%
mark-ranked = 第 { $place } 好的猜法
mark-unsure = 可能认错
mark-clicked = 你点的格子
    .neutral = 所点的格子
keys-reading = 朗读
action-read-around = 周围的格子
action-read-status = 雷数和用时
action-read-screen = 整个画面
action-next-work = 下一个数字
action-previous-work = 上一个数字
action-next-mark = 下一个标记
help-touch = 触摸
help-reader = 读屏
help-read-around = 朗读周围的格子
help-next-work = 跳到未完成的数字
help-read-screen = 朗读整个画面
help-tap = 轻点
help-hold = 长按
help-tap-number = 轻点数字
help-pinch = 双指缩放
help-finger-drag = 拖动
hold-time = 长按时间
about-hold-time = 按住多久才插旗
hold-shorter = 缩短
hold-longer = 加长
position-copied = 局面已复制！
nothing-to-paste = 请先复制截图、局面或分享码，再粘贴到这里。
cannot-paste = 无法使用粘贴的内容：{ $cause }
clipboard-empty = 剪贴板里没有文字或图片
cannot-play-on = 无法从这里开始玩：{ $cause }

## Reading screenshots

scan-not-a-picture = 这不是 PNG 或 JPEG 图片。
scan-damaged = 这张图片已损坏，打不开。
scan-too-large = 这张图片太大了，最多 { $megapixels } 百万像素、{ $megabytes } MB。
scan-no-board = 没能从这张图片里认出盘面。请试试清晰、完整的盘面截图。
scan-cancelled = 已停止识别图片。
