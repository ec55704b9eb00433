"""What the last words of a transcript show: a finished sentence, an unfinished one, or a request to the examiner."""

import re
from typing import Literal

from app.language import Lang

Request = Literal["repeat", "wait"]
Ending = Literal["closed", "gave_up", "finished", "unclear", "unfinished"]
"""`closed` is by words such as 以上です. `unclear` could be either the end of a sentence or its middle."""

_END = r"[\s。、.,!?…]*$"
_HESITATION = {
    "ja": r"え[ーえっ]*と?ー?|あ[ーあ]*|あのー?|うーん|んー+|はい|その|まあ|ちょっと|今の"
    r"|す[みい]ません|ごめんなさい|申し訳(?:ありません|ないです)|恐れ入りますが|そうですね",
    "en": r"u+[hm]+|erm?|hm+|oh|well|so|yes|yeah|ok(?:ay)?|(?:i'm )?sorry|excuse me|please|i'm afraid|honestly",
}


def _last_sentence(**by_language: str) -> dict[str, re.Pattern[str]]:
    """Match words only as a text's whole last clause: もう一度実行します and サーバーは知りません are answers."""
    return {
        lang: re.compile(
            rf"(?:^|(?<=[。、.,!?]))\s*(?:(?:{_HESITATION[lang]})[\s。、.,]*){{0,4}}(?:{words}){_END}", re.IGNORECASE
        )
        for lang, words in by_language.items()
    }


_PLEASE = r"(?:ください|下さい|(?:もら|いただ|頂)(?:え|け)(?:ます|ません)(?:でしょう)?か|も(?:いい|よろしい)ですか)"
_AGAIN = r"もう\s?(?:一|1|いち|いっ)(?:度|ど|回|かい)"
_REQUESTS: dict[Request, dict[str, re.Pattern[str]]] = {
    "repeat": _last_sentence(
        ja=rf"(?:質問を?、?)?{_AGAIN}、?(?:質問を?)?"
        rf"(?:お?願い(?:いた)?(?:します|できますか|してもいいですか)|(?:いい|よろしい)(?:です|でしょう)か"
        rf"|(?:言って|いって|行って|おっしゃって|聞かせて|教えて|読んで|繰り返して){_PLEASE}?)"
        rf"|(?:質問を)?繰り返して{_PLEASE}|(?:よく|質問が)?聞(?:こえ|き取れ)(?:ませんでした|なかったです)",
        en=r"(?:(?:can|could|would|will) you (?:please )?)?"
        r"(?:say (?:that|it) (?:again|one more time)|repeat(?: that| it| the question)(?: again)?)(?:,? please)?"
        r"|(?:i beg your )?pardon(?: me)?|come again|what was the question(?: again)?"
        r"|i didn't (?:catch|hear) (?:that|the question)|(?:one more time|once more|repeat),? please",
    ),
    "wait": _last_sentence(
        ja=rf"(?:もう)?(?:少し|少々|しばらく|ちょっと)?(?:だけ)?、?"
        rf"(?:(?:待って|考えさせて|考えて|お待ち|(?:考える)?お?時間を?){_PLEASE}|待ってね)|(?:少し|ちょっと)考えます|^ちょっと待って",
        en=r"(?:(?:can|could) (?:you|i) (?:please )?)?(?:(?:give me|have|just|wait) (?:a|one)|one) "
        r"(?:moment|minute|second|sec)(?: to think)?(?:,? please)?"
        r"|let me (?:think|see)(?: about (?:that|it)| for a (?:moment|second))?|(?:hold|hang) on",
    ),
}
_GAVE_UP = _last_sentence(
    ja=r"(?:(?:それ|これ|そこ|あと|後)は、?)?(?:ちょっと|よく|全然|全く)?"
    r"(?:(?:わか|分か|判)(?:りません|[らん]ない)|知(?:りません|らない)|(?:思い出せ|覚えてい?)(?:ません|ない)|忘れました)"
    r"(?:です|でした)?(?:[。、]?(?:す[みい]ません|ごめんなさい))?|パス(?:します|で(?:お願いします)?|させてください)",
    en=r"i (?:really |just )?(?:don't|do not|can't|cannot) (?:know|remember|recall)(?: that(?: one)?| the answer)?"
    r"(?:,? sorry)?|(?:i have )?no idea|i forg[eo]t|i'll pass",
)
_CLOSED = {
    "ja": re.compile(rf"(?<![0-9つ個回件秒分])(?:以上|(?:^|(?<=[。、]))異常)(?:です|になります|となります){_END}"),
    "en": _last_sentence(
        en=r"(?:and |i think )?that(?:'s| is) (?:all|it|everything|my answer)(?: i (?:have|know))?"
        r"|i'm (?:done|finished)"
    )["en"],
}
_ONLY_HESITATION = _last_sentence(**{lang: f"(?:{words})" for lang, words in _HESITATION.items()})
_SIGN_OFF_WORD = re.compile(rf"(?<=[すんた])[。、]?\s*はい{_END}")

# Whisper ends nearly any piece with a full stop, so only the words count. Japanese marks the end of a sentence.
# English does not: the first half of a sentence is often one too, so it is never more than `unclear`.
_FINISHED_JAPANESE = re.compile(
    r"(?:(?:です|っす|でした|でしょう)(?:か|よ|かね|よね)?|(?:ます|ません|ました|ましょう|ください)[かねよ]{0,2}"
    r"|(?:(?<![はがをにでともてず])(?<!そう)|こと)(?:です|っす)ね"  # Not まずですね, which holds the floor.
    # Of the plain forms, only those that cannot stand before a noun, as 起動する and 読んだ can.
    r"|[るうくすたいだ][よわ]|(?<![んいたま])だ|[ぁ-ん]ん[だやよ]|だね|だっけ|だろう?|やろ|かな|ねん|っしょ)$"
)
_UNFINISHED = {
    "ja": re.compile(r"(?:[はがをにでともへやのてしばらりずー]|けど|など|って|ですね|たとえ|例え)$"),
    "en": re.compile(
        r"\b(?:a|an|the|and|or|but|so|because|if|when|while|which|that|who|whose|where|whether|than|as|like|then"
        r"|of|to|in|on|at|by|for|from|with|without|into|onto|over|through|about|between|after|before|via"
        r"|is|are|was|were|be|has|have|can|will|would|should|must|could|may|might"
        r"|i|we|they|my|your|its|their|our|each|every|some|any|just|also|very)$",
        re.IGNORECASE,
    ),
}


def split_request(text: str, lang: Lang) -> tuple[str, Request | None]:
    """Return `text` without the request to the examiner that it ends with, and that request, if there is one."""
    for request, patterns in _REQUESTS.items():
        if found := patterns[lang].search(text):
            return text[: found.start()], request
    return text, None


def ending_of(text: str, lang: Lang) -> Ending:
    """Say how the words so far end."""
    text = _SIGN_OFF_WORD.sub("", text.strip())
    if _CLOSED[lang].search(text):
        return "closed"
    if _GAVE_UP[lang].search(text):
        return "gave_up"
    if _ONLY_HESITATION[lang].search(text):
        return "unfinished"
    words = re.sub(_END, "", text)
    if _FINISHED_JAPANESE.search(words):
        return "finished"
    return "unfinished" if _UNFINISHED[lang].search(words) else "unclear"
