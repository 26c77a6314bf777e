export-partial = 기록을 읽지 못해, 파일에는 이 페이지에서 접근할 수 있는 게임만 담겼어요.
backup-due = 게임 { $games }개가 이 브라우저에만 저장돼 있어요. 백업해 두면 안전해요.
backup-merged = 백업을 읽었어요: 게임 { $games }개 중 { $added }개가 새로 추가됐어요.
backup-named = “{ $name }” 파일을 가져왔어요.
backup-settings-differ = 설정이 지금과 달라요.
use-its-settings = 그 설정 쓰기
backup-stopped = “{ $name }” 가져오기가 게임 { $games }개 중 { $kept }개에서 멈췄어요.
replay-kept = “{ $name }” 파일은 기록에 있어요.
link-passed-over = “{ $name }” 파일은 열면 게임이 시작되니 따로 열어 주세요.

text-refused = 그 텍스트는 열 수 없어요.
file-refused = “{ $name }” 파일은 열 수 없어요.
cause-unreadable = 브라우저가 읽을 수 없는 파일이거나 폴더예요.
backup-has-deleted = 삭제했던 게임은 ‘최근 삭제한 게임’에 있어요.
