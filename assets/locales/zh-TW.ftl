# This translation is model-made.

title = 踩地雷
language-name = 繁體中文

## Panel

status-playing = 進行中
status-lost = 遊戲結束
status-won = 你贏了
    .neutral = 獲勝
level-beginner = 初級
level-intermediate = 中級
level-expert = 高級
mode-no-guess = 無猜
mode-fair = 公平
mode-classic = 經典
mode-strict = 嚴格 · { $mode }
mode-safe-start = { $mode }（安全開局）
mode-daily = 每日
logic = 推理難度
logic-needed = 推理難度：{ $grade }
grade-any = 不限
grade-easy = 簡單
grade-medium = 中等
grade-hard = 困難
grade-evil = 極難
meaning-easy = 一次看一個數字就夠了。
meaning-medium = 需要比較兩個數字。
meaning-hard = 有一兩步得好好想想。
meaning-evil = 至少有三步得好好想想。
meaning-any = 有的簡單，有的燒腦。
meaning-graded = 不用猜，推理難度：{ $grade }。
meaning-no-guess = 全靠推理，永遠不用猜。
meaning-fair = 隨機佈雷，但不得不猜時一定安全。
strict = 嚴格
meaning-strict = 本來可以避免的猜測一定會輸。
meaning-strict-mode = { $mode }：沒必要的猜測一定會輸。
strict-not-classic = 適用於無猜和公平模式。
meaning-classic = 地雷隨機分布，有時得猜。
level-facts = { $width } × { $height }，{ $mines } 顆雷
level-best = 最佳 { $time }
level-no-best = 還沒贏過
next-mode = 下一局將是{ $mode }模式。
cancel = 取消
new-game = 新遊戲
back-to-game = 返回對局
choose-game = 選擇盤面
fullscreen = 全螢幕
close = 關閉
back = 返回
menu = 選單
leave-fullscreen = 結束全螢幕
with-key = { $label }（{ $key }）

## Under the board

tip-first-click = { $device ->
        [touch] 點任意一格開始。
        [keys] 用方向鍵移動，按 { $open_key } 開始。
       *[mouse] 點任意一格開始。
    }第一下一定安全。
tip-no-guess = { $device ->
        [touch] 點任意一格開始。
        [keys] 用方向鍵移動，按 { $open_key } 開始。
       *[mouse] 點任意一格開始。
    }全程不用猜。
tip-fair = { $device ->
        [touch] 點任意一格開始。
        [keys] 用方向鍵移動，按 { $open_key } 開始。
       *[mouse] 點任意一格開始。
    }不得不猜時，一定安全。
tip-strict = { $device ->
        [touch] 點任意一格開始。
        [keys] 用方向鍵移動，按 { $open_key } 開始。
       *[mouse] 點任意一格開始。
    }之後，沒必要的猜測一定會輸。
tip-rescued = 得救了！雷給你讓了路。
guess-refused = 這顆雷挪不走，所以沒有翻開。換一格試試。
deal-busy = 正在產生無猜盤面…
deal-failed = 雷太多，做不出無猜盤面。少放幾顆，或改玩經典模式。
deal-failed-start = 從這一格開始做不出無猜盤面。試試角落，或改玩經典模式。
deal-failed-board = 做不出這樣的無猜盤面。換個大小，或改玩經典模式。
deal-classic = 改玩經典模式
deal-failed-grade = 這個大小做不出這種難度，換個難度就行。
deal-grade = 改玩{ $grade }
tip-fixed-board = 地雷已經佈好，第一下也可能踩雷。
tip-flag = { $device ->
        [touch] 長按可插旗。
        [keys] 按 { $flag_key } 可插旗。
       *[mouse] 右鍵點選可插旗。
    }
tip-chord = 小技巧：數字的旗插滿後，{ $device ->
        [touch] 點它
        [keys] 在它上面按 { $open_key } 
       *[mouse] 點它
    }就能翻開周圍。
tip-middle-chord = 小技巧：數字的旗插滿後，用中鍵點它就能翻開周圍。
tip-flag-mode = 插旗模式已開啟，{ $device ->
        [touch] 輕點插旗，長按翻開。
        [keys] 點一下就插旗，但 { $open_key } 仍會翻開。
       *[mouse] 點一下就插旗。
    }
tip-all-flagged = 旗都插完了！翻開剩下的格子就贏了。
tip-lost = 踩到雷了。
tip-practice = 這是練習，不計入統計。
tip-position = 只是練習。隱藏的雷是按數字隨機補上的。
tip-pencil = { $device ->
        [keys] 鉛筆：按 { $open_key } 記「安全」，按 { $flag_key } 記「有雷」。
        [touch] 鉛筆：輕點記作「安全」，長按記作「有雷」。
       *[mouse] 鉛筆：點選記作「安全」，右鍵記作「有雷」。
    }
pencil-marks = 鉛筆標記
pencil-no-more = 沒有可復原的標記了。再按一次會復原一步，這算作輔助。
pencil-erase = 擦除標記
pencil-done = 完成
action-pencil-safe = 鉛筆：安全
action-pencil-mine = 鉛筆：有雷
help-pencil = 鉛筆標記：安全 / 有雷
tip-practice-waiting = 這是練習，目前對局已暫停。

## Result

result-lost = 遊戲結束
result-won = 你贏了！
result-daily = 每日挑戰完成！
result-seconds = 秒
result-measures = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency }
ordinal = 第{ $place }名
rank-of = 你共贏了 { $count } 局
rank-first = 下一個目標
seconds = { $seconds } 秒
result-cleared = 已完成 { $percent }%
result-rescues = 得救 { $count } 次
details = 詳細資料
detail-zini = 理想（ZiNi）
detail-speed = 速度（3BV/s）
detail-bbbv = 工作量 3BV
show-why = 看看為什麼
next-level = 試試{ $level }
meaning-bbbv = 不插旗最少要點幾下
meaning-speed = 每秒完成的工作量
meaning-clicks = 左鍵 + 右鍵 + 連開
meaning-efficiency = 每次點擊的工作量，1 就很棒了
meaning-zini = 插旗時大約最少要點幾下
meaning-time = 從第一下到最後一下
meaning-time-paused = 不含暫停的時間
meaning-logic = 這個盤面有多難
rescues = 得救次數
meaning-rescues = 不得不猜時挪走的雷
meaning-estimate = 按目前的速度完成整個盤面
measure-time = 時間
measure-bbbv = 3BV
measure-speed = 3BV/s

## New game

custom-width = 寬度
custom-height = 高度
custom-mines = 地雷數
custom-density = 地雷佔全部格子的 { $percent }%。
custom-bad-side = 寬度和高度必須在 1 到 { $most } 之間。
custom-too-large = 對公平或嚴格模式來說太大了，最多 { $most } 格。
custom-bad-mines = 這個大小可以放 0 到 { $most } 顆地雷。
more-options = 更多選項
fewer-options = 收起選項
about-more-options = 自定義大小、嚴格模式等
first-click = 首次點擊
first-click-opening = 翻開一片
first-click-safe = 只保證安全

## Pause and records

pause = 暫停
unpause = 繼續
start-over = 重新開始
paused = 已暫停
paused-how = { $device ->
        [touch] 點一下繼續
        [keys] 按 { $key } 繼續
       *[mouse] 點一下繼續
    }
result-record = 新紀錄！
standing-first =
    { $board }首勝！
    接下來就挑戰這個成績吧。
standing-first-time =
    { $board } 的新紀錄！
    接下來就挑戰這個成績吧。
standing-first-of-kind = 這種開局的首勝！
standing-record = 比之前的最佳快了 { $time }！
news-no-flags = 無旗最佳時間！
news-flags = 插旗最佳時間！
news-speed = { $kind ->
        [flags] 插旗時
        [none] 無旗時
       *[all] {""}
    }最快的節奏！
news-speed-expert = { $kind ->
        [flags] 插旗時
        [none] 無旗時
       *[all] {""}
    }最佳 3BV/s！
news-efficiency = { $kind ->
        [flags] 插旗時
        [none] 無旗時
       *[all] {""}
    }效率最高的一局！
news-efficiency-expert = { $kind ->
        [flags] 插旗時
        [none] 無旗時
       *[all] {""}
    }最佳 IOE！
news-at-bbbv = 3BV { $value } 的最佳時間！
news-streak = { $count } 連勝！
news-mastery = 百局 { $count } 勝，新高！
standing-best =
    漂亮！
    你的最佳成績是 { $time }。
counter-left-clicks = 左鍵
counter-right-clicks = 右鍵
counter-chords = 連開
counter-click-rate = 每秒點擊
counter-cleared = 已完成
standing-assisted =
    靠輔助過關
    靠自己贏一局，就能創紀錄。
standing-daily-assisted =
    靠輔助過關
    只有不靠輔助的第一次才計入連勝。
standing-repeated =
    解開了！
    只有新盤面才計入紀錄。
standing-daily-again =
    解開了！
    你見過這個盤面，所以不計入每日挑戰。
standing-early =
    提前完成
    每日挑戰要到當天才算數。
standing-practice =
    練習完成！
    練習不計入紀錄。
standing-file =
    漂亮！
    檔案裡的盤面不計入紀錄。
standing-code =
    漂亮！
    分享的盤面不計入紀錄。
standing-elsewhere =
    漂亮！
    只有新盤面才計入紀錄。
measure-efficiency = IOE
measure-clicks = 點擊數
mark-paused = 曾暫停
mark-resumed = 續玩
mark-assisted = 有輔助
mark-repeated = 重玩
mark-early = 提前
mark-not-dealt = 分享的盤面

## Sharing

play-again = 重玩這個盤面
again = 重玩
tip-start-cell = 從帶勾勾的格子開始。
tip-daily = 從帶勾勾的格子開始。不用提示、一次解開，才計入連勝。
share = 分享
share-open = 分享或輸入分享碼
daily-small = 小盤面
daily-big = 大盤面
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
daily-streak = 連續 { $count } 天
daily-come-back = 已連續 { $count } 天，明天見！
daily-late = 今天的盤面還等著你！
streak-none = 目前沒有連勝
streak-start = 解開{ $left ->
        [small] 小盤面
        [big] 大盤面
       *[both] 任意一個盤面
    }就能開始。
streak-keep = 解開{ $left ->
        [small] 小盤面
        [big] 大盤面
       *[both] 任意一個盤面
    }就能延續！
streak-tomorrow = 明天有新盤面！
streak-nearly-best = 再堅持一天就追平最佳！
streak-is-best = 這是你的最佳紀錄！
streak-best = 最佳紀錄是 { $count } 天。
previous-month = 上個月
next-month = 下個月
day-new =
    難度：{ $grade }
    所有人的盤面都一樣。
day-solved = 一次就解開了！
day-solved-later =
    解開了！
    只有不靠輔助的第一次才計入連勝。
day-open =
    進行中
    從上次的地方繼續。
day-missed =
    這次沒成功
    還可以再挑戰一次。
day-not-solved = 當天沒有解開
copy-result = 複製成績
shared-title = 踩地雷每日挑戰 { $date }
shared-solved-in = 一次解開，時間 { $time }
shared-solved = 一次解開
shared-solved-later = 靠輔助或重試解開
shared-missed = 這次沒成功
share-own = 這個盤面的分享碼
share-none = 先翻開一格，這個盤面就有分享碼了。
share-other = 玩朋友的盤面
share-how = 貼上或輸入分享碼，也可以貼上盤面連結。
copy = 複製
copied = 已複製
copy-link = 複製連結
about-link = 給其他工具用的盤面連結。它會顯示地雷，這局將不計入紀錄。
paste = 貼上
play = 開始
code-copied = 分享碼已複製！
code-character = 這不是分享碼：分享碼只有英文字母和數字。
code-typo = 分享碼有錯字，或是少了一部分。
code-newer = 這個分享碼需要更新版本的遊戲。

## History

history = 統計
loading = 載入中…
history-empty = 還沒有對局。玩一局就會出現在這裡！
history-unreadable = 無法讀取你的對局。
category = { $board } · { $mode }
all-games = 全部對局
today = 今天
yesterday = 昨天
days-ago = { $count } 天前
weeks-ago = { $count } 週前
months-ago = { $count } 個月前
wins-ago = { $count } 場勝局之前
trend-faster = 你比 { $since }快了 { $time }
trend-slower = 你比 { $since }慢了 { $time }
trend-steady-at = 最近 { $count } 場勝局，你的成績很穩定
trend-too-few = { $wins ->
        [0] 贏 { $count } 局就能看到趨勢
       *[other] 已經贏了 { $wins } 局，再贏 { $count } 局就能看到趨勢！
    }
trend-typical = 通常
patterns = 你的定式
patterns-about = 看出每一種要花多久
patterns-slowest = 最耽誤你的時間
patterns-missed = 最常看漏
patterns-none-weak = 沒有弱項，繼續保持！
patterns-new = 接著試試這個
patterns-not-yet = 還沒遇到
patterns-train = 練習
stat-played = 局數
stat-won = 勝場（{ $percent }%）
stat-streak = 連勝（最高 { $best }）
stat-best = 最佳時間
stat-efficiency = 效率（IOE）
chart-title = { $measure }：最近 { $count } 場勝局
chart-empty = 不靠輔助贏兩局，就能看到圖表。
tab-games = 對局
tab-progress = 進度
tab-records = 紀錄
best-times = 最佳成績
stat-mastery = 百局最多勝
stat-average = 最近 { $count } 勝平均
stat-under = { $time }以內的勝局
stat-mean-speed = 平均 3BV/s
stat-mean-efficiency = 平均 IOE
record-speed = 最佳 3BV/s
record-efficiency = 最佳效率
with-flags = 有插旗
without-flags = 不插旗
records-by-bbbv = 每個 3BV 的最佳時間
records-empty = 不靠輔助贏一局，創下第一個紀錄。
records-unclaimed = 在「全部對局」裡把匯入的勝局標為自己的，就會算進來。
games-with-safe-start = 安全開局的對局
games-with-opening = 開局翻開一片的對局
today-counts = 今天：玩了 { $played } 局，贏了 { $won } 局
today-best = 今日最佳：{ $time }
today-no-best = 今天還沒有成績
today-bars = 每一條代表一局的進度
filter-all = 全部
filter-wins = 勝局
filter-near-misses = 差一點
about-near-misses = 完成 80% 以上才輸的對局
filter-source = 來源
filter-empty = 沒有符合的對局。
bounds-open = 更多篩選
bounds-on = 更多篩選：已開啟
bounds-title = 更多篩選
bounds-last-days = { $count ->
        [1] 今天
       *[other] 最近 { $count } 天
    }
bounds-from = 開始日期
bounds-to = 結束日期
bounds-least = 最低 3BV
bounds-most = 最高 3BV
bounds-how = 日期寫成 { $date } 這樣。留空表示不限。
bounds-bad-date = 這不是日期。請寫成 { $date } 這樣。
bounds-bad-number = 3BV 要是整數。
bounds-backwards = 左右寫反了。
bounds-clear = 清除
bounds-apply = 顯示對局
source-any = 所有來源
source-here = 在這裡玩的
source-imported = 匯入的
player-any = 所有玩家
player-own = 我的對局
column-player = 玩家
show-restarts = 顯示 { $count } 局秒重開
hide-restarts = 隱藏 { $count } 局秒重開
own-game = 算作你的對局。不是的話點一下。
others-game = 別人的對局。是你的話點一下。
import-folder = 匯入整個資料夾的重播
import = 匯入
open = 開啟
clear = 清除
importing = 正在匯入：{ $percent }%，目前 { $count } 局
imported = 匯入完成：新增 { $added } 局，已有 { $known } 局。
imported-as-own = 它們會算作你的對局。
imported-names = 共 { $count } 位玩家。
imported-claimed = 這 { $count } 局現在算作你的對局。
import-failed = { $count } 個失敗。{ $cause }
import-bad-files = 略過的檔案
import-which = 哪些？
import-cannot-write = 另有 { $count } 個無法儲存。磁碟滿了嗎？
import-cancelled = 已停止，還剩 { $count } 個。
import-failed-many = { $count } 個失敗。
import-mine = 這些是我的
names-title = 哪些名字是你？
names-about = 這些名字的對局會計入你的紀錄。
names-none = 沒有名字
import-ask = 這些對局會加入你的歷史和紀錄。是你的嗎？
list-range = 第 { $first }–{ $last } 項，共 { $count } 項
page-up = 上一頁（Page Up）
page-down = 下一頁（Page Down）
column-date = 日期
column-result = 結果
column-rank = 名次
column-notes = 備註
ending-won = 勝
ending-lost = 敗
ending-abandoned = 放棄
ending-unfinished = 未完成
continue-game = 繼續
clear-history = 清除歷史紀錄
clear-question = 要刪除全部 { $count } 局，以及紀錄、重播和練習進度嗎？刪除後無法恢復。
clear-confirm = 全部刪除
clear-keep = 保留
delete-game = 刪除這一局
delete-question = 要刪除 { $date } 的這一局（{ $result }，{ $time }），以及它的重播和紀錄嗎？刪除後無法恢復。
delete-confirm = 刪除

## Viewer

watch = 重播
viewer-play = 播放（空白鍵）
viewer-pause = 暫停（空白鍵）
viewer-back = 上一步（左方向鍵）
viewer-on = 下一步（右方向鍵）
viewer-speed = 速度（上、下方向鍵）
previous-game = 上一局（[）
next-game = 下一局（]）
export-title = 把這一局匯出為 EVF

## Trouble with files

dismiss = 確定
job-failed = 哎呀，出了點問題。你可以繼續玩。
games-newer = 對局不會儲存：歷史紀錄來自更新的版本，我們沒有動它。檔案：{ $file }
games-damaged = 對局不會儲存：歷史紀錄壞了，也無法換新。磁碟滿了嗎？檔案：{ $file }
games-salvaged = 歷史紀錄壞了，救回了 { $count } 局。舊檔案保留為 { $file }
games-remade = 歷史紀錄不見了，我們從這一局開始新建了一份。檔案：{ $file }
games-busy = 另一個程式正在使用歷史紀錄。繼續玩吧，等它用完就會儲存。檔案：{ $file }
not-deleted = 沒有刪除任何東西：歷史紀錄暫時改不了。請稍後再試。
games-kept-for-later = 最後幾步暫時存不進去。已經另外保留，下次啟動時會補上。檔案：{ $file }
games-read-from-copy = 歷史紀錄壞了，暫時無法替換。能讀出的對局：{ $count }。檔案：{ $file }
games-not-kept = 最後幾步無法儲存：{ $cause }。檔案：{ $file }
store-failed = 儲存時發生錯誤。你走下一步時會再試一次。
in-other-window = 那一局正在另一個視窗中進行。
game-gone = 那一局已被刪除。
game-damaged = 有一局的資料已損壞，無法開啟。檔案：{ $file }
games-unsaved = 無法儲存遊戲：{ $cause }。磁碟是否已滿，或資料夾是唯讀的？你仍可繼續玩。檔案：{ $file }
settings-newer = 設定檔來自較新的版本，因此不會使用，也不會更動。檔案：{ $file }
settings-damaged = 設定檔已損壞，已保持原樣。檔案：{ $file }
settings-not-toml = 設定檔裡有無法讀取的行，修正之前不會儲存設定。檔案：{ $file }
settings-unsaved = 無法儲存設定：{ $cause }。檔案：{ $file }
settings-line = 設定檔第 { $line } 行：{ $cause }。檔案：{ $file }

## Hints

sentences = { $first }{ $second }
hint = 提示
odds = 機率
show-odds = 顯示機率
hide-odds = 隱藏機率
undo = 復原
flag-mode = 點一下就插旗
thinking = 思考中…
lesson-where = 在哪裡？
lesson-why = 為什麼？
lesson-next = 下一步
lesson-previous = 上一步
lesson-back = 上一步
tip-odds = 小字是有雷的機率（%）。
tip-odds-certain = 標出的格子都是確定的。
tip-odds-even = 每一格有雷的機率都是 { $percent }%
tip-odds-waiting = 首次點擊後會顯示機率，並算作輔助。可在選單裡隱藏。
tip-odds-estimated = 局面太複雜，這些機率只是估計。
hint-first-click = 先翻開一格吧，有數字才能給提示。
hint-exists = 有一格是安全的，不用猜！
hint-open = 現在翻開帶勾勾的格子。
hint-unflag-and-open = 先拔掉勾勾格上的旗，再翻開它。
flag-mines = 插上旗
hint-costs-record = 用了提示的對局不計入紀錄。
hint-costs-streak = 用了提示就不計入連勝。
help-costs-record = 用了輔助就不計入紀錄
tip-odds-untouched = 其他格子：{ $percent }%
tip-odds-rest = 其他格子有雷的機率：{ $percent }%
hint-wrong-flag = 有一面旗插錯了，那一格是安全的！
hint-guess = 只能猜了。骰子格最安全，有雷的機率是 { $percent }%。
hint-free-guess = 只能猜了，所以現在怎麼猜都安全。點骰子格就行。
hint-undone = 打勾的格子你之前翻開過，所以仍然安全。
    .neutral = 打勾的格子之前翻開過，所以仍然安全。
hint-tangled = 局面太複雜，算不準。骰子格看起來最安全，約 { $percent }%。
hint-look = 看看圓圈裡的數字。
hint-look-and-count = { $count ->
        [0] 數數還剩幾顆雷。
       *[other] 看看圓圈裡的數字，再數數還剩幾顆雷。
    }

## The steps of a proof

step-satisfied = { $number ->
        [0] 圓圈裡的空白格周圍沒有雷，所以旁邊
       *[other] 圓圈裡的 { $number } 已經有 { $number } 顆雷了，所以其餘
    }的 { $count } 格是安全的。
step-cornered = 圓圈裡的 { $number } 周圍只剩 { $count } 格，所以都是雷。
step-cornered-reduced = 圓圈裡的 { $number } 已有 { $known } 顆雷，還缺 { $sum } 顆，所以剩下的 { $count } 格就是雷。
step-reduction = { $mark ->
        [hexagon] 六邊形
       *[circle] 圓圈
    }裡的 { $number } 已經緊鄰 { $known } 顆雷，所以只缺 { $sum } 顆。
pattern = 這是 { $name } 定式。
pattern-reduced = 減去已知的雷，就是 { $name } 定式。
pattern-hole = 這是一個缺口：這兩個數字共用的格子在兩側。
pattern-both-ends = 從另一頭看也一樣，所以雷總是對著 { $number }。
step-inside = 圓圈裡的 { $first } 有 { $a } 顆雷在圓點格裡。六邊形裡的 { $second } 挨著所有圓點格，這樣就夠了，所以它其餘的 { $safe } 格是安全的。
step-overflow = 圓圈裡的 { $first } 只允許條紋格裡有 { $a } 顆雷。六邊形裡的 { $second } 需要 { $b } 顆，所以它其餘的 { $mines } 格是雷。
step-fills = 六邊形還要在條紋格裡放 { $a } 顆雷。圓圈裡的 { $first } 這樣就夠了，所以它其餘的 { $safe } 格是安全的。
trio-puts-in = { $mark ->
        [hexagon] 六邊形
       *[circle] 圓圈
    }裡的 { $number } 其餘的格子不夠用，所以必須在{ $cells }裡放 { $count } 顆雷。
trio-passes-on = 六邊形裡的 { $number } 挨著所有圓點格。它還缺 { $count } 顆雷，都在條紋格裡。
trio-ends-chain = 條紋格裡的雷對圓圈裡的 { $number } 已經夠了，所以它其餘的格子是安全的。
trio-needs-more = 中間的 { $number } 從這些格子最多得到 { $given } 顆雷，所以它其餘的格子是雷。
trio-takes-all = 中間的 { $number } 用掉了兩邊數字的雷，所以外側的格子是安全的。
trio-is-filled = 這樣中間的 { $number } 就滿了{ $count ->
        [0] 。
       *[other] ，所以它其餘的格子是安全的。
    }
trio-outer-mines = 它旁邊放不下更多的雷，所以兩邊數字外側的格子是雷。
step-so-safe = 這不可能，所以帶勾勾的格子是安全的。
step-so-mine = 這不可能，所以這一格是雷。
step-wrong-flag = 那裡的 { $count } 面旗子插錯了。
step-many = 照這樣推下去，就能確定這些格子。
counter-plain = 計數器是 { $left }，也就是還剩 { $left } 顆雷。
counter-shows = 計數器是 { $counter }。
counter-unproven = 有 { $count } 面旗還沒證實。
counter-unflagged = 有 { $count } 顆標出的雷還沒插旗。
cells-dotted = 圓點格
cells-striped = 條紋格
cells-lettered = 標著 { $letter } 的格子
counter-left = 所以還剩 { $sum } 顆地雷。
group-of-one = { $mark ->
        [hexagon] 六邊形
       *[circle] 圓圈
    }裡的 { $number } 還缺 { $sum } 顆雷，所以{ $cells }裡有 { $count } 顆。
group-at-least = 標出的數字至少要在{ $cells }裡放 { $count } 顆雷。
group-at-most = 標出的數字最多允許{ $cells }裡有 { $count } 顆雷。
count-none-left = 地雷已經一顆不剩，所以其餘的格子是安全的。
count-all-left = 還剩 { $count } 顆地雷，也只剩 { $count } 格可以放，所以那裡就是地雷。
count-one-group = 最後 { $left } 顆雷都在圓點格裡，所以其餘的格子是安全的。
count-groups = 這幾組共有 { $sum } 顆雷，正好是全部，所以其餘的格子是安全的。
count-rest-mines = 標出的格子最多有 { $sum } 顆雷。還剩 { $left } − { $most } = { $others } 顆，只能在另外 { $others } 格裡。
count-exceeded = 但這樣要 { $sum } 顆雷，而雷只剩 { $left } 顆。
count-unmet = 但這樣就算加上另外 { $others } 格，也只放得下 { $sum } 顆，而雷還剩 { $left } 顆。
suppose-mine = 假如虛線格是雷呢？
suppose-safe = 假如虛線格是安全的呢？
first-case = 新的虛線格有兩種可能。情況 { $case }：它是雷。
second-case = 再看另一種。情況 { $case }：那一格是安全的。
either-way = 兩種情況下，新的虛線格結果都一樣。
forces-mines = 那麼圓圈裡的 { $number } 還缺 { $sum } 顆，它剩下的 { $count } 格就得是雷。
forces-safe = 那麼圓圈裡的 { $number } 就滿了，其餘的 { $count } 格就是安全的。
supposed-needs = 那麼圓圈裡的 { $first } 還缺 { $a } 顆，六邊形裡的 { $second } 還缺 { $b } 顆。
supposed-inside = 六邊形會在條紋格裡放 { $b } 顆雷。圓圈裡的 { $first } 就滿了，它其餘的 { $safe } 格會是安全的。
supposed-overflow = 圓圈裡的 { $first } 只允許條紋格裡有 { $a } 顆。六邊形需要 { $b } 顆，所以它其餘的 { $mines } 格會是雷{ $safe ->
        [0] 。
       *[other] ，圓圈其餘的格子會是安全的。
    }
too-many = 但這樣星形裡的 { $number } 就緊鄰 { $count } 顆雷，太多了！
too-few = 但這樣星形裡的 { $number } 最多只能緊鄰 { $count } 顆雷，不夠。
and-so-on = 圓圈裡的數字換任何排法，都一樣行不通。

## Verdicts and the review

verdict-proven = 從數字能看出那是雷。
verdict-needless = 不用猜的：帶勾勾的格子是安全的。
verdict-forced = 當時只能猜。
verdict-rescued = 得救了！你不得不猜，所以雷挪走了。
    .neutral = 得救了！不得不猜，所以雷挪走了。
verdict-rescued-pocket = 得救了！沒有數字能確定這裡，所以雷挪走了。
verdict-rescued-tangle = 得救了！局面太複雜，來不及判斷，所以雷挪走了。
verdict-spared = 你不得不猜，所以是安全的。
    .neutral = 不得不猜，所以是安全的。
verdict-chord = 連開不受保護。
verdict-chord-advice = 不得不猜時，請直接點那一格。
verdict-strict = 嚴格模式下，沒必要的猜測一定會踩雷。
verdict-strict-chord = 你的連開靠的是一面猜出來的旗。
    .neutral = 這次連開靠的是一面猜出來的旗。
verdict-bad-luck = 運氣不好！當時只能猜。
verdict-poor = 當時只能猜，但骰子格更好。
verdict-pocket = 只能猜：沒有數字能確定這個死角。
verdict-unknown = 局面太複雜，說不準是否非猜不可。
verdict-misled = 旗插錯了，連開時踩到了雷。
verdict-risk = 你點的格子有雷的機率是 { $percent }%。
    .neutral = 所點的格子有雷的機率是 { $percent }%。
verdict-risk-about = 你點的格子有雷的機率約為 { $percent }%。
    .neutral = 所點的格子有雷的機率約為 { $percent }%。
verdict-survived = 運氣不錯！
waited-safe = 停了 { $seconds } 秒，其實帶勾勾的格子是安全的。
waited-guess = 停了 { $seconds } 秒，當時沒有安全格。骰子格最安全，有雷的機率是 { $percent }%。
moment-waited = 停頓 { $seconds } 秒
moment-proven = 可以推出來的地雷
moment-needless = 不必要的猜測，{ $percent }%：{ $outcome }
moment-needless-about = 不必要的猜測，大約 { $percent }%：{ $outcome }
moment-forced = 不得已的猜測，{ $percent }%：{ $outcome }
moment-rescue = 不得已的猜測：雷挪走了
moment-spared = 不得不猜：此模式下沒有風險
moment-unknown = 太複雜而無法判斷的猜測：{ $outcome }
review-no-guesses = 一次都沒猜
review-guesses = 猜測：不必要 { $needless } 次，不得已 { $forced } 次
review-how = 點時間軸上的標記了解更多。
review-measures = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency } · ZiNi { $zini } · 點擊數 { $clicks }
moment-survived = 猜對
moment-fatal = 猜錯
review-next = 下個標記
review-unfinished =
    這局還沒結束
    用了提示、機率或匯出，就不計入紀錄。
play-on = 從這裡玩

## Why a game was slow

analysis = 我為什麼慢？
    .neutral = 慢在哪裡？
part-findings = 發現
part-pace = 節奏
finding-none = 沒有特別突出的問題。
finding-share = 這佔了全部時間的 { $percent }%{ $usual ->
        [0] 。
       *[other] ，高手大約是 { $usual }%。
    }
finding-example = 看一個例子
time-moving = 移動滑鼠
time-clicking = 點擊
time-looking = 尋找和觀察
time-single = 思考：一個數字
time-pair = 思考：兩個數字
time-harder = 思考：難題
time-guess = 思考：只能猜
time-unknown = 思考：其他
show-trail = 軌跡
about-trail = 滑鼠最近一秒的移動軌跡
show-waste = 浪費
about-waste = 灰色小角表示多餘的點擊或旗。
show-ideal = 理想
about-odds = 每一格是地雷的機率
about-zini-path = 在旁邊播放點擊最少的走法
zini-played = 實際點擊：{ $count }
zini-ideal = 理想點擊：{ $count }
measure-estimate = 預計時間
measure-effective = 有效點擊
measure-path = 滑鼠路徑
measure-stnb = STNB
pace-no-best = 沒有其他勝局可以比較
pace-level = 與最佳成績（灰線）持平
pace-behind = 比最佳成績（灰線）慢 { $time }
pace-ahead = 比最佳成績（灰線）快 { $time }
slowness-findings = 最花時間的地方
slowness-time = 最近 { $count } 局：共 { $time }
slowness-empty = 不靠輔助玩完一局，就能看到時間花在哪裡。
finding-single = 有 { $count } 次停頓共花了 { $time }，那幾步只需要看一個數字。
finding-patterns = 有 { $count } 次在定式上的停頓，共花了 { $time }。最多的是：{ $technique }。
finding-weakness = 你的弱項：{ $technique }。
finding-reading = 有 { $count } 次停頓共花了 { $time }，用來看新翻開的區域。
finding-travelling = 有 { $count } 次停頓共花了 { $time }，之後換到了盤面的別處。
finding-guess = 有 { $count } 次猜測之前的停頓，共花了 { $time }。
finding-detours = 滑鼠在點擊之間繞路，花了 { $time }。
finding-clicks = 有 { $count } 次點擊沒有作用，大約花了 { $time }。
finding-flags = 有 { $count } 面旗子沒有省下點擊，大約花了 { $time }。

## How to play

tutorial = 玩法教學
welcome = 歡迎來玩踩地雷！
welcome-about = 選個外觀吧，隨時可以在設定裡改。
welcome-learn = 教我怎麼玩
welcome-skip = 我會玩，直接開始！
tutorial-page = 第 { $page } 頁，共 { $count } 頁
tutorial-skip = 略過
tutorial-play = 開始玩
tutorial-restart = 重新開始這一頁
tutorial-goal =
    { $device ->
        [touch] 點任意一格開始
        [keys] 用方向鍵移動，按 { $open_key } 翻開一格
       *[mouse] 點任意一格開始
    }
    有些格子藏著雷，翻開其餘的格子就贏了。第一下一定安全。
tutorial-goal-done =
    數字就是線索
    空白格旁邊沒有雷，所以會自動翻開周圍。
tutorial-number =
    數字表示周圍有幾顆雷
    圓圈裡的 2 緊鄰八格，其中兩格是雷。真正玩的時候是看不見的。
tutorial-deduce =
    { $device ->
        [touch] 點安全的那一格
        [keys] 翻開安全的那一格
       *[mouse] 點安全的那一格
    }
    圓圈裡的 1 只緊鄰一個沒翻開的格子，那就是雷。六邊形裡的 1 也緊鄰這顆雷，所以它的另一格是安全的。
tutorial-deduce-done =
    答對了！
    安全的格子都翻開就贏了。
tutorial-flags =
    { $device ->
        [touch] 長按地雷，給它插旗
        [keys] 在地雷上按 { $flag_key }，給它插旗
       *[mouse] 右鍵點地雷，給它插旗
    }
    圓圈裡的 1 旁邊只有這一格沒翻開。
tutorial-flags-done =
    插好了！
    頂部的計數器顯示還剩幾顆雷。再來一次就能拔掉旗。
tutorial-flag-instead =
    不太對
    { $device ->
        [touch] 長按圓圈旁沒翻開的格子，或者開啟插旗模式再點它。
        [keys] 移到圓圈旁沒翻開的格子，按 { $flag_key }。
       *[mouse] 右鍵點圓圈旁沒翻開的格子，或者開啟插旗模式再點它。
    }
tutorial-chord =
    { $device ->
        [touch] 點圓圈裡的 1
        [keys] 在圓圈裡的 1 上按 { $open_key }
       *[mouse] 點圓圈裡的 1
    }
    它的雷已經插了旗，點一下就能翻開周圍其餘的格子。這叫「連開」。
tutorial-middle-chord =
    用中鍵點圓圈裡的 1
    它的雷已經插了旗，點一下就能翻開周圍其餘的格子。這叫「連開」。
tutorial-chord-done =
    一下全開了！
    連開會相信你的旗，所以別插錯。
tutorial-chord-instead =
    不太對
    這次直接點圓圈裡的數字試試。
tutorial-pairs =
    { $device ->
        [touch] 點安全的那一格
        [keys] 翻開安全的那一格
       *[mouse] 點安全的那一格
    }
    圓圈裡的 1 的雷在圓點格裡。六邊形裡的 1 也緊鄰這兩格，所以它的第三格是安全的。
tutorial-pairs-done =
    答對了！
    你甚至不用知道雷在哪個圓點格。
tutorial-open-instead =
    那一格是安全的
    { $device ->
        [touch] 輕點一下翻開它。
        [keys] 按 { $open_key } 翻開它。
       *[mouse] 直接點一下翻開它。
    }
tutorial-last =
    現在來清空整個棋盤
    卡住了就看提示。頂部的笑臉可以重來。
tutorial-done =
    你已經會玩了！
    在無猜模式裡，靠推理總能解開。
tutorial-mine = 哎呀，那是雷。再試一次！

## Huge boards and files

zoom-in = 放大
zoom-out = 縮小
zoom-fit = 顯示整個盤面
minimap = 盤面縮圖
cannot-open = 無法開啟 { $file }：{ $cause }

## Settings

settings = 設定
group-look = 外觀與音效
group-controls = 滑鼠與按鍵
group-helpers = 輔助
group-window = 視窗
group-speed = 競速
cell-size = 格子大小
about-cell-size = 固定大小後，每種難度的手感都一樣
cell-fit = 自動
cell-pixels = { $count } 像素
cell-smaller = 縮小
cell-larger = 放大
option-fit-window = 視窗配合盤面大小
about-fit-window = 格子大小固定時才生效
option-live-counters = 即時統計
about-live-counters = 在盤面旁顯示點擊數和進度
option-plain-ending = 簡潔結束畫面
about-plain-ending = 對局結束時不變暗，也不慶祝
option-details = 進階統計
about-details = 在結果和統計裡顯示 3BV、速度和效率
player-name = 你的名字
about-player-name = 會寫進你匯出的對局
theme-light = 淺色
theme-dark = 深色
theme-classic = 復古
theme-high-contrast = 高對比
language = 語言
about-language = 翻譯由模型生成。
language-system = 跟隨系統
no-font = 系統上沒有能顯示 { $tag } 這種語言的字型，因此遊戲維持英文。請安裝 Noto 等字型。
no-chinese-font = 系統上沒有含中文字的字型，因此遊戲維持英文。請安裝 Noto Sans CJK 等字型。
language-unshown = { $tag }（沒有字型）
scale = 文字大小
about-scale = 按鈕也會一起放大
option-question-marks = 問號
about-question-marks = 再按一次右鍵，旗子會變成問號
option-left-click-chords = 點數字就翻開周圍
about-left-click-chords = 數字周圍的旗子插滿後才有作用。中鍵永遠可以這麼做。
option-flag-by-click = 點數字就幫周圍插旗
about-flag-by-click = 周圍只可能是雷時才有用。用了就不計入紀錄。
option-keys-at-pointer = 按鍵作用在滑鼠所指的格子
about-keys-at-pointer = 翻開和插旗的按鍵作用在滑鼠的位置，而不是鍵盤游標
option-wheel-zooms = 滾輪一律縮放
about-wheel-zooms = 關閉時，放得進視窗的盤面要按住 { $ctrl } 才會縮放
option-shade = 標示數字周圍的格子
about-shade = 指著數字時，顯示它所計算的八個格子
option-fade = 淡化已完成的數字
about-fade = 周圍的格子都翻開或插旗後，數字會變淡
option-warn = 旗子太多時提醒
about-warn = 旗太多的數字會被星形標出
option-hide-clock = 隱藏計時
about-hide-clock = 仍然會計時，結束時才顯示
option-motion = 動畫
about-motion = 格子會像波浪一樣翻開，獲勝時會灑彩紙
option-sound = 音效
about-sound = 輕柔的點擊聲，獲勝時還有音樂
option-gpu = 用顯示卡繪圖
about-gpu = 視窗很大而感覺遲鈍時可以試試。下次啟動才生效。
about-fullscreen = 讓遊戲佔滿整個螢幕
about-keys = 任何按鍵和滑鼠側鍵都可以使用
change-keys = 更改按鍵

## Keys

keys-moves = 操作
keys-games = 遊戲
keys-coach = 提示
keys-view = 檢視
keys-screens = 畫面
keys-how = 點擊某個按鍵可以更換，點加號可以多加一個。
keys-waiting = 請按下「{ $action }」要用的按鍵或滑鼠側鍵。按 Esc 取消。
keys-taken = { $key } 原本用於「{ $action }」，現在已改到這裡。
keys-press = 請按鍵
keys-none = 沒有按鍵
keys-and-more = { $key }（另 { $count } 個）
keys-add = 多加一個按鍵
keys-reset = 全部恢復預設
action-left = 游標向左
action-right = 游標向右
action-up = 游標向上
action-down = 游標向下
action-far-left = 向左十格
action-far-right = 向右十格
action-far-up = 向上十格
action-far-down = 向下十格
action-flag-mode = 插旗模式
action-play-again = 重玩這個盤面
action-switch-mode = 切換模式
action-hint-back = 提示的上一步
action-copy = 複製分享碼
action-paste = 貼上分享碼
action-open-file = 開啟檔案
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-space = 空白鍵
key-return = Enter
key-escape = Esc
key-backspace = 退格鍵
key-tab = Tab
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-full-stop = 句號
key-comma = 逗號
key-keypad = 數字鍵盤 { $key }
key-mouse-back = 滑鼠側鍵 4
key-mouse-forward = 滑鼠側鍵 5

## Help

help = 說明
help-rules = 翻開所有不是雷的格子。數字表示周圍有幾顆雷。
help-chord-rule = 數字的旗插滿後，「連開」能翻開周圍其餘的格子。
help-mouse = 滑鼠
help-left = 左鍵
help-right = 右鍵
help-on-number = 點數字
help-middle = 按中鍵
help-wheel = { $ctrl } 加滾輪
help-drag = 按住 { $ctrl } 拖曳
help-opens = 翻開
help-flags = 插旗
help-chords = 連開
help-zooms = 縮放
help-pans = 移動大盤面
help-keys = 按鍵
help-cursor = 移動（Shift：大步）
help-open-key = 翻開或連開
help-levels = 三種難度
help-zoom-keys = 放大、縮小、顯示全部
help-codes = 複製分享碼，貼上截圖等
help-tab = 下一個按鈕

## Other programs' replays

measure-zini = ZiNi
open-file = 開啟檔案
open-file-title = 開啟重播、盤面或局面檔
no-file-chosen = 沒有選擇檔案。也可以把檔案拖到這個視窗。
no-file-dialog = 這個系統沒有選擇檔案的對話框。請安裝 zenity，或把檔案拖放到這個視窗。
export = 匯出
about-export = 儲存為 EVF 重播（E）
exported = 已儲存為 { $file }
not-exported = 沒有儲存：{ $cause }。

## Causes of errors. Each is a part of a sentence, and the command line shows the English.

io-not-found = 找不到這個檔案
io-denied = 沒有存取權限
io-folder = 這是一個資料夾
io-file-in-the-way = 應該是資料夾的位置上有一個檔案
io-full = 磁碟已滿
io-read-only = 它是唯讀的
io-database = 無法開啟或寫入資料庫
io-other = 系統回報「{ $report }」
file-exists = 檔案已存在；--force 可覆寫它
file-is-own = 這是遊戲自己的檔案（例如歷史紀錄）
at-line = 第 { $line } 行：{ $cause }
cell-place = ({ $column }, { $row })
line-too-long = 長度超過 { $most } MiB
file-too-large = 檔案超過 { $most } MiB 的上限
file-empty = 檔案是空的
file-unknown = 它不是重播、局面或盤面檔：{ $cause }
code-link = 這個連結裡沒有完整的盤面，可能少了一部分。
in-file = { $file }：{ $cause }
in-game = 第 { $number } 局：{ $cause }
folder-without-replay = 這個資料夾裡沒有重播
file-no-replay = 它不是 AVF、RMV、MVF、EVF 或 RAWVF 格式的重播
replay-evfs-version = 它的版本是 { $version }，但只支援 0
part-games = 各局內容
position-no-total = 這個局面沒有總雷數：請以 `30x16x99` 這樣的一行開頭，或使用 `--mines`
position-indented = 每行前後的空格可能是縮排，也可能是空白格：請在最上方加上像 `30x16x99` 的一行
position-title-or-row = 這一行可能是盤面的一列，也可能是註解：請在最上方加上像 `30x16x99` 的一行
size-form = 大小要寫成「寬x高」，例如 30x16，邊長為 1 到 { $most }
size-sides = { $width }x{ $height } 不是有效的大小：邊長必須在 1 到 { $most } 之間
size-mines = { $size } 的盤面可以放 0 到 { $most } 顆地雷，不能放 { $mines } 顆
board-symbol = { $symbol } 不是格子：地雷請寫 `*`，安全的格子請寫 `.`
board-row = 這一行有 { $length } 格，但第一行有 { $width } 格
board-none = 找不到盤面：每一行應該由 `*` 和 `.` 組成
position-mines = { $size } 的盤面放不下 { $mines } 顆地雷
position-rows = 這個局面需要 { $height } 行，但只有 { $found } 行
position-symbol = { $symbol } 不是格子：數字只能是 0 到 8
position-row-numbers = 第一列像是行號：請去掉它，或加上 `30x16x99` 這樣的首行
position-unclear = { $symbol } 可能是空白格，也可能是未翻開的格子：空白格請寫 `0`，未翻開的請寫 `H`
position-unclear-gap = 空位可能是空白格，也可能是未翻開的格子：空白格請寫 `0`，未翻開的請寫 `H`
position-row = 這一行有 { $length } 格，但局面的寬度是 { $width }
position-stray-row = 這一行不屬於任何局面：請檢查上方的 `WxHxM` 那一行
position-none = 找不到局面：局面的第一行要像 `30x16x99` 這樣
position-tangled = 這個局面太複雜，無法佈雷
position-full = 這個局面沒有安全的格子
impossible-numbers = 不可能的局面：沒有任何排法符合{ $cause }和周圍的數字
impossible-too-few = 不可能的局面：數字需要的地雷比總數還多
impossible-too-many = 不可能的局面：依照這些數字，放不下全部的地雷
impossible-total = 不可能的局面：符合數字的排法都不是這個地雷總數
replay-unreadable = 無法以 { $format } 格式讀取：{ $cause }
replay-cut = 檔案在「{ $cause }」處中斷
replay-mine-off-board = 有一顆地雷在 { $size } 的盤面之外
replay-mine-twice = { $cause }的地雷列出了兩次
replay-cell-size = 它的格子寬度是 { $pixels } 像素
replay-more-after-mines = 地雷清單之後還有多餘的資料
replay-more-after-end = 結尾之後還有多餘的資料
replay-level = 沒有編號為 { $level } 的難度
replay-event = 它含有未知類型 { $kind } 的事件
replay-recursive = 這一局用了遞迴連開或遞迴插旗，規則不同
replay-evf-version = 它的版本是 { $version }，但只支援 0 到 4
replay-rmv-version = 它的版本是 { $version }，但只支援 1 和 2
replay-rmv-signature = 它不是以 `*rmv` 開頭
replay-mvf-version = 它來自未知版本的 Minesweeper Clone
replay-map = 它的地雷分布和標示的 { $mines } 顆不符
replay-no-samples = 它沒有滑鼠資料，或是檔案不完整
replay-no-line = 它沒有 `{ $name }:` 這一行
replay-no-number = 它的 { $name } 是 { $text }，不是整數
replay-other-rules = `{ $key }: { $value }` 的規則不同
replay-row = 盤面的每一行必須是 { $width } 個 `*` 或 `0`
replay-mine-total = 它標示有 { $stated } 顆地雷，但盤面上有 { $mines } 顆
replay-board-changes = 盤面在遊戲中途改變，規則不同
replay-time = { $text } 不是秒數
replay-no-place = 這個事件沒有 `(x y)`，檔案可能不完整
part-header = 開頭
part-description = 說明
part-board = 盤面
part-list-of-mines = 地雷清單
part-map-of-mines = 地雷分布
part-events = 事件
part-samples = 滑鼠資料
part-trailer = 結尾
part-checksum = 檢查碼
part-result = 結果
part-programs-name = 程式名稱
part-players-name = 玩家名稱
part-early-flags = 開局前的旗子
part-properties = 屬性
part-extensions = 擴充資料
export-too-large = EVF 的盤面最大是 255x255，而這個盤面是 { $size }
export-not-started = 這一局沒有翻開任何格子，沒有內容可以匯出
export-too-long = EVF 最長只能記錄 49 天
export-too-many-clicks = 這一局的點擊太多，檔案會超過 { $most } MiB 的上限
export-no-folder = 指令碼需要 --data-dir 才能匯出
setting-no-toml = { $text } 不符合 TOML 語法，已略過
setting-unknown = 沒有 { $name } 這項設定
setting-value = { $name } 必須是{ $cause }
setting-above-keys = { $name } 應該寫在 `[keys]` 那一行的上方
setting-no-action = { $name } 不是按鍵能做的動作
setting-no-key = { $name } 不是按鍵的名稱
form-keys = 加上引號的按鍵名稱，或它們的清單
form-switch = true 或 false
form-whole = 介於 { $least } 和 { $most } 之間的整數
form-choice = 下列其中之一：{ $choices }
form-board = { $cause }，或是大小加地雷數，例如 "40x20/150"
import-own-database = 這就是目前使用的歷史紀錄
database-damaged = 它已損壞，或不是對局資料庫
database-busy = 另一個程式正在使用它
import-other-database = 這是資料庫，但不是本遊戲的
database-newer = 它來自較新的版本
import-damaged = 它已損壞，或不是遊戲資料庫；能讀取的遊戲都會匯入
database-damaged-game = 其中有一局已損壞
import-only-board = 它只是盤面，沒有遊戲過程
import-not-started = 其中沒有翻開任何格子
form-cell-size = "fit"，或{ $cause }
form-name = 加上引號的名字

## Practice

practice = 練習
tab-course = 課程
course-about =
    選一種技巧
    先看簡短的講解，再想練幾題就練幾題。
game-paused = 目前對局已暫停。
technique-single = 單一數字
technique-one-one = 1-1
technique-one-two = 1-2
technique-one-two-one = 1-2-1
technique-one-two-two-one = 1-2-2-1
technique-reduction = 化簡
technique-hole = 缺口
technique-corner = 轉角
technique-chain = 連鎖
technique-counting = 數雷
technique-used = 技巧：{ $technique }。
explain-single =
    圓圈裡的 1 只緊鄰一個沒翻開的格子，那就是雷。
    旁邊的 1 也緊鄰這顆雷，所以它的另一格是安全的。
explain-one-one =
    圓圈裡的 1 的雷在兩個圓點格之一。
    六邊形裡的 1 也緊鄰這兩格，所以那也是它的雷。
    所以它的第三格是安全的。多在邊上找找這個定式！
explain-one-two =
    圓圈裡的 1 只允許圓點格裡有一顆雷。
    2 需要兩顆雷，但共用的格子只能給它一顆。
    所以 2 的另一格是雷。
    1 的雷在共用的格子裡，所以它的另一格是安全的。
explain-one-two-one =
    靠牆的 1-2-1，就是從兩頭各用一次 1-2。
    雷一定正對著兩個 1。
    正對 2 的格子和兩頭的格子都是安全的。
explain-one-two-two-one =
    靠牆的 1-2-2-1，也是從兩頭各用一次 1-2。
    雷一定正對著兩個 2。
    正對 1 的格子和兩頭的格子都是安全的。
explain-reduction =
    2 和 3 都緊鄰一顆已知的雷，各減去一。
    這樣其實就是你學過的 1-2。
    所以只緊鄰 3 的那格是雷，只緊鄰 2 的那格是安全的。
explain-hole =
    圓圈裡的 1 的雷在兩個圓點格之一。
    缺口裡的 1 也緊鄰這兩格，所以那也是它的雷。
    所以缺口後面的三格都是安全的。
explain-corner =
    圓圈裡的 1 只允許圓點格裡有一顆雷。
    六邊形裡的 1 只允許條紋格裡有一顆。
    中間的 3 還需要第三顆，所以角上是雷。
    另外兩顆也都得緊鄰 3，所以外側的格子是安全的。
    再看三個 2。外側的 2 各要在中間的 2 旁邊放一顆雷。
    中間的 2 就滿了。角上是安全的，外側的格子是雷。
explain-chain =
    圓圈裡的 1 在圓點格裡放一顆雷。
    2 還缺一顆，所以在條紋格裡。
    下一個 1 緊鄰這兩個條紋格，所以它的另一格是安全的。
explain-counting =
    快結束時，看看上方的計數器。這裡是 2。
    圓圈裡的 1 在圓點格裡放一顆雷。
    六邊形裡的 1 在條紋格裡放一顆。
    兩顆都用完了，所以其他格子全是安全的。
summary-single = 這個數字的雷已經齊了，其餘的格子都安全。
summary-one-one = 它們共用同一顆雷，所以另一格是安全的。
summary-one-two = 大數字獨有的格子是雷，其餘的就能推出來。
summary-one-two-one = 每個 1 都對著一顆雷，所以它其餘的格子是安全的。
summary-one-two-two-one = 每個 2 都對著一顆雷，所以 1 其餘的格子是安全的。
summary-reduction = 減去已知的雷，就是你熟悉的定式。
summary-hole = 雷在共用的格子裡，所以其餘的是安全的。
summary-corner = 兩邊的數字決定了轉角上的那個。
summary-chain = 每個數字把雷數傳給下一個。
summary-counting = 剩下的雷都有了著落。
summary-endgame = 數字是選那一格的勝率。
train-next = 接著練：{ $technique }
train-start = 開始
train-missed = { $count } 次裡你有 { $missed } 次沒看出來。
train-slow = 你要花 { $time }。按你的節奏，本來只要 { $expected }。
train-new = 這是你在課程裡的下一步。
train-weakest = 沒有明顯的弱項。這一種你最慢。
train-pays-off = 練習有效果了！
train-gain = { $technique }：練習前 { $before }，現在 { $now }
mistakes = 你的失誤
mistakes-start = 複習
mistakes-none = 失敗、不必要的猜測和長時間的停頓，都會在這裡變成練習題。
mistakes-due = 現在有 { $count } 題
mistakes-in-minutes = 下一題在 { $count } 分鐘後回來。
mistakes-in-hours = 下一題在 { $count } 小時後回來。
mistakes-in-days = 下一題在 { $count } 天後回來。
mistakes-done = 都練完了！
drill-offer = 練習：{ $technique }
drill-start = 開始練習
drill-explain = 講解
drill-goal = 還差 { $count } 題
drill-score = { $count } 題答對 { $right } 題
drill-task = 翻開一個安全格
drill-loss = 你曾在這裡輸掉。盤面轉了個方向。
drill-guess = 你曾在這裡靠猜。盤面轉了個方向。
drill-wait = 你曾在這裡卡住。盤面轉了個方向。
drill-slip = 你曾在這裡手滑。盤面轉了個方向。
drill-mine = 那一格是雷
drill-risk = 那是在猜：有雷的機率是 { $percent }%
drill-right = 答對了！
drill-spotted = { $time }就看出來了
drill-right-later = 就是這一格！
drill-hinted = 這是提示。這一題算答錯。
drill-learned = 學會了：{ $technique }！
drill-other-way = 你用了更難的方法：{ $technique }。
drill-perfect = 五題全對，每題大約 { $time }。
drill-round = { $count } 題答對 { $right } 題，每題大約 { $time }。
drill-five-more = 再來五題
drill-go-on = 下一步：{ $technique }
drill-skip = 跳過
sprint = 衝刺
sprint-weakest = 用一分鐘練你最弱的定式
sprint-rules = 每個盤面翻開一個安全格，一分鐘內越多越好。點錯一次扣 { $seconds } 秒。
sprint-best = 你的最高分是 { $count }。
sprint-score = 得分 { $count }
sprint-miss = 點錯了！扣 { $seconds } 秒
sprint-result = 一分鐘答對 { $count } 題
sprint-first = 現在你有分數可以挑戰了！
sprint-record = 新紀錄！之前的最高分是 { $count }。
sprint-nothing = 先看看講解，再試一次吧！
sprint-again = 再來一次
progress-about =
    你的進度
    根據你最近的對局和練習題。用了提示算沒看出。
progress-in-games = 遊戲中
progress-in-drills = 練習中
progress-missed = 沒看出
progress-missed-of = { $missed } / { $count }
progress-time = 時間
progress-trend = 趨勢
trend-better = 進步
trend-steady = 持平
trend-worse = 退步
progress-hints = 每局提示次數
progress-week = { $count ->
        [0] 最近 7 天
       *[other] 再往前 { $count } 週
    }
technique-endgame = 殘局猜測
explain-endgame =
    只剩一顆雷，沒有安全格。三格的風險一樣大。
    中間那格給不了線索，三局只能贏一局。
    兩頭的格子都能看出雷在哪。要選線索最多的那一格。
drill-wins-legend = 數字是選那一格的勝率。點骰子格繼續。
drill-flags = 旗子都插對了。
drill-task-guess =
    選出最好的猜法
    沒有安全格。旗都插對了，計數器是剩下的雷數。
drill-worse-guess = 這樣猜勝率 { $own }%，最好的是 { $best }%
drill-right-guess = 那樣猜的勝率是 { $percent }%
drill-hint-costs = 顯示答案，並算作答錯

## Guessing

guess-safest = 只能猜了。骰子格是最佳選擇，有雷的機率是 { $percent }%。
guess-telling = 只能猜了。骰子格不是最安全的（{ $percent }% 對 { $least }%），但能提供更多線索。
guess-free-risk = 只能猜了。骰子格不是最安全的（{ $percent }% 對 { $least }%），但能避開二選一。
guess-unavoidable = 只能猜了。骰子格不是最安全的（{ $percent }% 對 { $least }%），但遲早躲不掉。
guess-wins = 走得最好的話，勝率是 { $percent }%。
guess-rough = 只能猜了。骰子格看起來最好，有雷的機率是 { $percent }%。
guess-toss = 這是純粹的二選一，不如現在就猜。
choice-good = 選得不錯。
autoplay-shown = 電腦玩的是副本，這個盤面不再計入紀錄。
autoplay-shown-daily = 電腦玩的是副本，這個每日挑戰不再計入連勝。
choice-best = 你選的是最好的一格。
    .neutral = 選的是最好的一格。
choice-poor = 有雷的機率：你選的 { $percent }%，骰子格 { $best }%。
    .neutral = 有雷的機率：所選的 { $percent }%，骰子格 { $best }%。
choice-poor-exact = 勝率：你選的 { $own }%，骰子格 { $best }%。
    .neutral = 勝率：所選的 { $own }%，骰子格 { $best }%。
moment-poor = 不好的猜測，{ $percent }%：{ $outcome }
autoplay = 看電腦玩
autoplay-certain = 電腦正在處理數字能證明的格子。
autoplay-free-guess = 它不得不猜，所以現在怎麼猜都安全。
autoplay-rescued = 得救了！它不得不猜，所以雷挪走了。
autoplay-won = 電腦贏了，猜了 { $count } 次。
autoplay-lost = 電腦踩雷了，機率是 { $percent }%。最好的猜法也難免！
autoplay-guesses = 猜測：{ $count } 次
autoplay-speed = 每秒 { $count } 步
autoplay-faster = 加快（上方向鍵）
autoplay-slower = 放慢（下方向鍵）
autoplay-take-over = 自己接著玩
autoplay-another = 換一局
analyse = 分析
analysis-board = 分析棋盤
analysis-title = 分析
analysis-my-game = 目前對局
analysis-about-my-game = 把你的對局放到這個棋盤上
analysis-board-button = 大小
analysis-size = 棋盤大小
analysis-start-over = 或者從空棋盤開始
analysis-same-size = 目前大小
analysis-total = 總雷數
analysis-less = { $name }：減一
analysis-more = { $name }：加一
analysis-brush = 數字 { $number }
analysis-flag = 旗
analysis-covered = 未翻開
analysis-empty =
    在別的掃雷裡卡住了？
    貼上一張截圖，或者指著格子輸入數字。
analysis-unsure =
    請對照你的對局檢查 { $count } 個帶標記的格子。
    指著認錯的格子輸入數字，相同的格子會一起改。
analysis-confirm = 沒問題
analysis-alike = 同樣修改另外 { $count } 格
analysis-hide-picture = 隱藏圖片
analysis-usual-total = 按 { $count } 顆雷算
analysis-safe = 有 { $count } 格是安全的。
analysis-wrong-flags = 有 { $count } 面旗插錯了：那裡是安全的。
analysis-guess = 沒有安全的格子，只能猜了。
analysis-none-yet = 只看數字，找不到安全的格子。
analysis-tangled = 太複雜了，找不到安全的格子。
analysis-solved =
    完成了！
    剩下的格子全是雷。
analysis-clash =
    標出的 { $count } 個數字不可能都對。
    也請檢查周圍的格子。
analysis-unfit =
    這個總雷數和數字對不上。
    這些數字至少需要 { $least } 顆雷，最多容納 { $most } 顆。
analysis-only-total =
    這個總雷數和數字對不上。
    只能是 { $count } 顆雷。
analysis-ask-total = 一共有多少顆雷？在上方輸入就能看到機率。
analysis-estimates = 有雷的機率只是估計。
analysis-ranked = 最好的幾個猜法已標上序號。
analysis-ranked-win = 最好的幾個猜法已標上序號，第一個的勝率是 { $percent }%。
analysis-tints = 帶顏色的格子顯示有雷的機率。
analysis-elsewhere = 沒著色的格子：有雷機率 { $percent }%。
spoken-place = 第 { $column } 列第 { $row } 行
spoken-list = { $first }，{ $second }
spoken-sentence = { $text }。
spoken-row = 第 { $row } 行：{ $tiles }
spoken-marked = { $mark }：{ $places }
spoken-more = 以及另外 { $count } 格
spoken-step = 第 { $step } 步，共 { $count } 步
spoken-time = 用時：{ $time }
spoken-mines-left = 還剩 { $count } 顆雷
spoken-to-go = 還有 { $count } 格要翻開
spoken-board = 棋盤，{ $width } 乘 { $height }
spoken-opened = 翻開了 { $count } 格
spoken-moved-at = 上一步：{ $place }
spoken-undone = 已退回一步
spoken-boom = 砰！踩到雷了。
spoken-on = 開
spoken-off = 關
spoken-timeline = 重播時間：{ $time }
spoken-tool-off = 已恢復為翻開格子
spoken-edge = 到邊了
spoken-chance = 有雷的機率 { $percent }%
spoken-no-work = 沒有待處理的數字。
spoken-no-marks = 沒有帶標記的格子。
spoken-jump = 按 { $key } 跳到帶標記的格子。
spoken-keys = 按 { $key } 檢視朗讀棋盤的按鍵。
tile-covered = 未翻開
tile-blank = 空白
tile-flag = 旗
tile-question = 問號
tile-exploded = 爆炸的雷
tile-mine = 雷
tile-wrong-flag = 插錯的旗
around-up-left = 左上 { $tile }
around-up = 上 { $tile }
around-up-right = 右上 { $tile }
around-left = 左 { $tile }
around-right = 右 { $tile }
around-down-left = 左下 { $tile }
around-down = 下 { $tile }
around-down-right = 右下 { $tile }
mark-circled = 圓圈
mark-hexagon = 六邊形
mark-broken = 星形標記
mark-shared = 圓點加條紋
mark-dotted = 圓點
mark-striped = 條紋
mark-letter = 標著 { $letter }
mark-supposed-mine = 虛線，假設是雷
mark-supposed-safe = 虛線，假設安全
mark-follows-mine = 那就是雷
mark-follows-safe = 那就安全
mark-mine = 確定是雷
mark-safe = 打勾，安全
mark-known-mine = 已知的雷
mark-known-safe = 已知安全
mark-die = 骰子
mark-wins = 勝率 { $percent }%
mark-ranked = 第 { $place } 好的猜法
mark-unsure = 可能認錯
mark-clicked = 你點的格子
    .neutral = 所點的格子
keys-reading = 朗讀
action-read-around = 周圍的格子
action-read-status = 雷數和用時
action-read-screen = 整個畫面
action-next-work = 下一個數字
action-previous-work = 上一個數字
action-next-mark = 下一個標記
help-touch = 觸控
help-reader = 讀屏
help-read-around = 朗讀周圍的格子
help-next-work = 跳到未完成的數字
help-read-screen = 朗讀整個畫面
help-tap = 輕點
help-hold = 長按
help-tap-number = 輕點數字
help-pinch = 雙指縮放
help-finger-drag = 拖動
hold-time = 長按時間
about-hold-time = 按住多久才插旗
hold-shorter = 縮短
hold-longer = 加長
position-copied = 局面已複製！
nothing-to-paste = 請先複製截圖、局面或分享碼，再貼上到這裡。
cannot-paste = 無法使用貼上的內容：{ $cause }
clipboard-empty = 剪貼簿裡沒有文字或圖片
cannot-play-on = 無法從這裡開始玩：{ $cause }

## Reading screenshots

scan-not-a-picture = 這不是 PNG 或 JPEG 圖片。
scan-damaged = 這張圖片已損壞，打不開。
scan-too-large = 這張圖片太大了，最多 { $megapixels } 百萬像素、{ $megabytes } MB。
scan-no-board = 沒能從這張圖片裡認出盤面。請試試清晰、完整的盤面截圖。
scan-cancelled = 已停止辨識圖片。
