said-autoplay-on = 자동 플레이가 켜졌어요. 아무 키나 누르면 멈춰요.
said-autoplay-off = 자동 플레이를 멈췄어요.

why = 왜요?
keep-hinting = 계속 보기
keep-hinting-spoken = 힌트 계속 보기
