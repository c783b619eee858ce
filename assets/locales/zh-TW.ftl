# This translation is model-made.

title = 踩地雷

## Panel

status-playing = 進行中
status-lost = 遊戲結束
status-won = 你贏了
level-beginner = 初級
level-intermediate = 中級
level-expert = 高級
mode = 模式
mode-no-guess = 無猜
mode-classic = 經典
switch-to-classic = 切換到經典模式：隨機佈雷
switch-to-no-guess = 切換到無猜模式：只靠推理即可
next-mode = 下一局將是{ $mode }模式。
cancel = 取消
new-game = 新遊戲
back-to-game = 回到你的遊戲
choose-game = 選擇盤面
fullscreen = 全螢幕
close = 關閉
with-key = { $label }（{ $key }）

## Under the board

tip-first-click = 點任一格開始。第一格一定安全。
tip-no-guess = 點任一格開始。全程都不需要猜。
deal-busy = 正在尋找不需要猜的盤面…
deal-failed = 地雷太密，找不到不需要猜的盤面。請減少地雷，或改用經典模式。
deal-failed-start = 找不到從這一格開始、又不需要猜的盤面。請改點別格，例如角落，或改用經典模式。
deal-failed-board = 找不到這樣又不需要猜的盤面。請改選別的盤面，或改用經典模式。
deal-classic = 改玩經典模式
tip-fixed-board = 這個盤面已經佈好雷，第一下也可能踩到。
tip-playing = 按右鍵插旗。數字周圍的旗子插滿後，點它就能翻開其餘的格子。
tip-playing-no-click-chords = 按右鍵插旗。數字周圍的旗子插滿後，在它上面按中鍵就能翻開其餘的格子。
tip-lost = 你踩到地雷了。
tip-won = 所有安全格都翻開了。
tip-practice = 這是練習，不會列入歷史紀錄。
tip-practice-waiting = 這是練習。你原本的遊戲還在等你。

## Result

result-lost = 遊戲結束
result-won = 你贏了！
measure-time = 秒數
measure-bbbv = 3BV
measure-speed = 3BV/s

## New game

custom-board = 自訂盤面
custom-width = 寬度
custom-height = 高度
custom-mines = 地雷數
custom-start = 開始
custom-density = 地雷佔全部格子的 { $percent }%。
custom-bad-side = 寬度和高度必須在 1 到 { $most } 之間。
custom-bad-mines = 這個大小可以放 0 到 { $most } 顆地雷。
first-click = 第一下
first-click-opening = 翻開一片
first-click-safe = 只保證安全

## Pause and records

pause = 暫停
unpause = 繼續
paused = 已暫停
tip-paused = 計時已停止，盤面已隱藏。
result-record = 新紀錄！
standing-first = 這是你在這種盤面的第一勝
standing-record = 比你的最佳成績快 { $seconds } 秒
standing-behind = 你的最佳成績是 { $seconds } 秒
standing-assisted = 用過輔助的對局不列入紀錄
standing-repeated = 玩過的盤面不列入紀錄
standing-practice = 練習不列入紀錄
standing-file = 來自檔案的盤面不列入紀錄
standing-code = 來自分享碼的盤面不列入紀錄
standing-replay = 來自另一局的盤面不列入紀錄
standing-elsewhere = 不是由遊戲產生的盤面不列入紀錄
measure-efficiency = IOE
measure-clicks = 點擊數
mark-paused = 曾暫停
mark-resumed = 續玩
mark-assisted = 有輔助
mark-repeated = 重玩
mark-not-dealt = 指定盤面

## Sharing

play-again = 再玩一次這個盤面
practise-again = 再練習一次
tip-start-cell = 請從標記的格子開始。
share = 分享
share-open = 分享碼…
share-own = 這個盤面的分享碼
share-none = 翻開第一格之後，盤面才會有分享碼。
share-other = 玩別人分享的盤面
share-how = 貼上或輸入分享碼。空格和大小寫都不影響。
copy = 複製
copied = 已複製
paste = 貼上
play = 開始
code-copied = 這個盤面的分享碼已複製到剪貼簿。
code-character = 這不是分享碼：分享碼只有英文字母和數字。
code-typo = 分享碼有錯字，或是少了一部分。
code-newer = 這個分享碼來自較新的版本。

## History

history = 歷史紀錄
loading = 載入中…
history-empty = 還沒有對局。玩完的每一局都會出現在這裡。
history-unreadable = 無法讀取對局資料庫。
category = { $board } · { $mode }
previous-board = 上一種盤面（Left）
next-board = 下一種盤面（Right）
stat-played = 局數
stat-won = 勝場（{ $percent }%）
stat-streak = 連勝（最高 { $best }）
stat-best = 最佳時間
stat-efficiency = 效率（IOE）
chart-title = 最近 { $count } 場勝局的秒數與趨勢
chart-empty = 不靠輔助贏兩局，這裡就會畫出你的成績。
tab-recent = 所有對局
tab-best = 十佳成績
list-range = 選一局來觀看 · 第 { $first }–{ $last } 局，共 { $count } 局
page-up = 上一頁（Page Up）
page-down = 下一頁（Page Down）
column-date = 日期
column-result = 結果
column-notes = 備註
ending-won = 勝
ending-lost = 敗
ending-abandoned = 放棄
ending-unfinished = 未完成
continue-game = 繼續
continue-this-game = 繼續這一局
clear-history = 清除歷史紀錄
clear-question = 這會刪除所有盤面大小的全部 { $count } 局，包括成績和重播，而且無法復原。
clear-confirm = 全部刪除
clear-keep = 保留
delete-game = 刪除這一局
delete-question = 這會刪除 { $date } 的這一局（{ $result }，{ $seconds } 秒），包括它的重播和成績，而且無法復原。
delete-confirm = 刪除

## Viewer

watch = 重播與覆盤
viewer-play = 播放（Space）
viewer-pause = 暫停（Space）
viewer-back = 上一步（Left）
viewer-on = 下一步（Right）
viewer-speed = 速度（Up、Down）

## Trouble with files

dismiss = 確定
job-failed = 遊戲在計算時發生錯誤。你仍可繼續玩。
games-newer = 對局不會儲存：資料庫來自較新的版本，已保持原樣。{ $file }
games-damaged = 遊戲不會儲存：資料庫已損壞，而且無法換新。磁碟是否已滿？{ $file }
games-rescued = 遊戲資料庫已損壞，已把 { $count } 局救回到新的資料庫。舊的檔案保留為 { $file }
games-remade = 遊戲資料庫不見了，已建立新的資料庫，目前這一局也存在裡面。{ $file }
games-busy = 另一個程式正佔用遊戲資料庫。你可以繼續玩，它結束後就會儲存。{ $file }
games-kept-for-later = 無法寫入遊戲資料庫。最後幾步已另外保留，下次啟動時會併入。{ $file }
store-failed = 儲存時發生錯誤。你走下一步時會再試一次。
in-other-window = 那一局正在另一個視窗中進行。
game-gone = 那一局已被刪除。
game-damaged = 有一局的資料已損壞，無法開啟。{ $file }
games-unsaved = 無法儲存對局：{ $cause }。磁碟是否已滿，或資料夾是唯讀的？你仍可繼續玩。{ $file }
settings-newer = 設定檔來自較新的版本，因此不會使用，也不會更動。{ $file }
settings-damaged = 設定檔已損壞，已保持原樣。{ $file }
settings-not-toml = 設定檔裡有無法讀取的行，修正之前不會儲存設定。{ $file }
settings-unsaved = 無法保存設定：{ $cause }。{ $file }
settings-line = 設定檔第 { $line } 行：{ $cause }。{ $file }

## Hints

sentences = { $first }{ $second }
hint = 提示
odds = 機率
undo = 復原
try-again = 從這裡再試
thinking = 思考中…
lesson-where = 在哪裡？
lesson-why = 為什麼？
lesson-next = 下一步
lesson-back = 上一步
tip-odds = 每個未翻開的格子都顯示是地雷的機率（百分比）。這一局不再列入紀錄。
tip-odds-estimated = 局面太複雜，無法完整計算。只有 0 和 100 是確定的，其餘都是估計值。
hint-first-click = 請先翻開一格。提示是根據看得到的數字推出來的。
hint-exists = 有一格可以推理出是安全的，不需要猜。
hint-wrong-flag = 你有一面旗子插錯了：數字可以證明那一格是安全的。
hint-guess = 沒有能確定安全的格子，只能猜了。標記的那一格最安全，是地雷的機率為 { $percent }%。
hint-tangled = 局面太複雜，無法完整搜尋。標記的那一格看來最安全，機率約為 { $percent }%。
hint-look = 看看框起來的 { $count } 個數字，以及周圍的格子。
hint-look-and-count = { $count ->
        [0] 數一數整個盤面還剩幾顆地雷。
       *[other] 看看框起來的數字，再數一數整個盤面還剩幾顆地雷。
    }

## The steps of a proof

step-satisfied = { $number ->
        [0] 這個空白格周圍沒有地雷，所以旁邊
       *[other] 這個 { $number } 周圍已經有 { $number } 顆地雷，所以其餘
    }的 { $count } 格是安全的。
step-cornered = 這個 { $number } 還缺 { $count } 顆地雷，而它只剩 { $count } 格可以放，所以那裡就是地雷。
pattern = 這是 { $name } 定式。
pattern-reduced = 扣掉已知的地雷後，這是 { $name } 定式。
step-inside = B 的 { $b } 顆地雷一定在黃色格子裡，這已經滿足 A，所以 A 其餘的 { $safe } 格是安全的。
step-overflow = B 需要 { $b } 顆地雷，但 A 只容許黃色格子裡有 { $a } 顆，所以 B 其餘的 { $mines } 格是地雷。
step-overflow-and-fill = B 需要 { $b } 顆地雷，但 A 只容許黃色格子裡有 { $a } 顆，所以 B 其餘的 { $mines } 格是地雷，A 其餘的 { $safe } 格是安全的。
step-none-left = 盤面上的地雷都找到了，所以這一格和其餘的格子都是安全的。
step-all-left = 還剩 { $count } 顆地雷，也只剩 { $count } 格可以放，所以這一格是地雷。
step-so-safe = 所以它不可能是地雷：這一格是安全的。
step-so-mine = 所以它不可能安全：這一格是地雷。
step-wrong-flag = 那裡的 { $count } 面旗子插錯了。
step-many = 首先，前面的 { $count } 個步驟根據旁邊的數字，確定了標記的格子。
beat-suppose-mine = 假設這一格是地雷。
beat-suppose-safe = 假設這一格是安全的。
beat-first-case = 紫框的格子有兩種可能。情況 { $case }：它是地雷。
beat-second-case = 退回去看情況 { $case }：紫框的格子是安全的。
beat-forces-mines = 那麼這個 { $number } 剩下的 { $count } 格都必須是地雷。
beat-forces-safe = 那麼這個 { $number } 的地雷就滿了，其餘 { $count } 格都安全。
beat-too-many = 但這樣一來，這個 { $number } 周圍會有 { $count } 顆地雷，太多了。
beat-too-few = 但這樣一來，這個 { $number } 周圍最多只能有 { $count } 顆地雷，不夠。
beat-take-at-most = 框起來的數字在黃色格子裡最多還容許 { $sum } 顆地雷。
beat-need-sharing = 就算盡量共用地雷，框起來的數字在黃色格子裡至少還需要 { $sum } 顆。
beat-need-at-least = 框起來的數字在黃色格子裡至少還需要 { $sum } 顆地雷。
beat-total-exceeded = 加上假設的 { $supposed } 顆，共 { $count } 顆，但只剩 { $left } 顆地雷。
beat-total-unmet = 加上假設的 { $supposed } 顆和其他格子的 { $others } 顆，剩下的 { $left } 顆地雷只放得下 { $count } 顆。
beat-and-so-on = 框起來的數字其餘的每一種排法，都會以同樣的方式產生矛盾。

## Verdicts and the review

verdict-proven = 這顆地雷是可以推出來的：數字已經證明它在那裡。
verdict-needless = 這是不必要的猜測，是地雷的機率為 { $percent }%。打勾的那一格當時一定安全。
verdict-needless-about = 這是不必要的猜測：打勾的那一格當時一定安全，而這一格是地雷的機率大約為 { $percent }%。
verdict-forced = 這是不得已的猜測：當時沒有安全格。這一格是地雷的機率為 { $percent }%，最好的選擇是 { $best }%。
verdict-forced-best = 這是不得已的猜測：當時沒有安全格，也沒有比這一格的 { $percent }% 更低的。
verdict-pocket = 這是不得已的猜測，是地雷的機率為 { $percent }%：之後的任何數字都無法確定這個死角。
verdict-unknown = 這個局面太複雜，無法完整分析，所以不知道當時是否非猜不可。這一格是地雷的機率大約為 { $percent }%。
verdict-misled = 黃框裡的旗子插錯了，連開時才會翻到這裡。
verdict-survived = 你猜對了。
waited-safe = 停頓了 { $seconds } 秒，當時打勾的那一格可以證明是安全的。
waited-guess = 停頓了 { $seconds } 秒，當時沒有安全格。最好的選擇是地雷的機率為 { $percent }%。
moment-waited = 停頓 { $seconds } 秒
moment-proven = 可以推出來的地雷
moment-needless = 不必要的猜測，{ $percent }%：{ $outcome }
moment-needless-about = 不必要的猜測，大約 { $percent }%：{ $outcome }
moment-forced = 不得已的猜測，{ $percent }%：{ $outcome }
moment-unknown = 太複雜而無法判斷的猜測：{ $outcome }
moment-survived = 猜對
moment-fatal = 猜錯
review-summary = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency } · ZiNi { $zini } · 點擊數 { $clicks }
    猜測：不必要 { $needless } 次，不得已 { $forced } 次。點標記可以看當時能推出什麼。
review-next = 下一個標記（N）
play-on = 從這裡接著玩

## How to play

tutorial = 玩法教學
tutorial-page = 第 { $page } 題，共 { $count } 題
tutorial-skip = 略過
tutorial-play = 開始玩
tutorial-stuck = 不確定嗎？看看提示，它會一步一步說明。
tutorial-cleared = 完成了！
tutorial-done = 就是這麼簡單。每一局都有提示可用，輸了也一定會說明原因。
tutorial-numbers = 數字表示周圍八格裡有幾顆地雷。這兩個未翻開的格子中有一格是地雷。找出是哪一格，再點開另一格。
tutorial-flags = 在地雷上按右鍵可以插旗。數字周圍的旗子插滿後，點那個數字，就能一次翻開周圍其餘的格子。
tutorial-flags-no-click-chords = 在地雷上按右鍵可以插旗。數字周圍的旗子插滿後，在那個數字上按中鍵，就能一次翻開周圍其餘的格子。
tutorial-pairs = 有時候單看一個數字還不夠。比較相鄰的兩個數字：哪些格子是共用的？哪些只有其中一個碰得到？
tutorial-last = 現在把學到的都用上。翻開所有安全格就贏了，插不插旗都可以。全程都不需要猜。

## Huge boards and files

zoom-in = 放大
zoom-out = 縮小
zoom-fit = 顯示整個盤面
minimap = 盤面縮圖
cannot-open = 無法開啟 { $cause }

## Settings

settings = 設定
theme = 主題
theme-light = 淺色
theme-dark = 深色
theme-classic = 復古
theme-high-contrast = 高對比
language = 語言
language-system = 跟隨系統
language-english = English
language-chinese = 繁體中文
language-chinese-unshown = Chinese (no font)
no-chinese-font = 系統上沒有含中文字的字型，因此遊戲維持英文。請安裝 Noto Sans CJK 等字型。
scale = 介面大小
option-question-marks = 問號標記
option-left-click-chords = 左鍵點數字時連開
option-flag-by-click = 點數字時替確定的地雷插旗（算輔助）
option-keys-at-pointer = 翻開與插旗的按鍵作用在滑鼠位置
option-motion = 動畫
option-sound = 音效
option-gpu = 用 GPU 繪圖（下次啟動）
settings-keys = 按鍵可以在這個檔案裡重新指定：{ $file }
settings-show-keys = 查看按鍵

## Help

help = 說明
help-rules-heading = 規則
help-rules = 翻開所有沒有地雷的格子。數字表示周圍八格裡有幾顆地雷。翻到地雷就輸了。旗子只是給自己看的記號，不插旗也能贏。
help-chord-rule = 數字周圍的旗子和地雷一樣多時，「連開」會翻開它周圍其餘的格子。按中鍵，或同時按左右鍵，就能連開。
help-mouse = 滑鼠
help-left = 左鍵
help-right = 右鍵
help-on-number = 點數字
help-middle = 按中鍵
help-wheel = 滾輪
help-drag = 按住 Ctrl 拖曳
help-opens = 翻開
help-flags = 插旗
help-chords = 連開
help-zooms = 縮放
help-pans = 移動大盤面
help-keys = 按鍵
help-cursor = 移動游標（Shift：大步）
help-open-key = 翻開或連開
help-hint = 提示；再按一次看更多
help-levels = 三種難度
help-board-and-mode = 選擇盤面；切換模式
help-zoom-keys = 放大、縮小、顯示全部
help-codes = 複製或貼上分享碼
help-tab = 在按鈕之間移動

## Other programs' replays

measure-zini = ZiNi
open-file = 開啟檔案…
no-file-chosen = 沒有選擇檔案。你也可以把錄影、盤面或局面檔拖放到這個視窗。
export = 匯出為 EVF（E）
exported = 已儲存為 { $file }
not-exported = 沒有儲存：{ $cause }。
help-history-and-open = 歷史紀錄；開啟錄影
