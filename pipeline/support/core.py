"""An e-mail's core question: what is left without greeting, courtesies, signature and quoted replies.

Reply parsers do not serve here. They take everything after a line that starts with "Thanks" or "- " for a signature,
and with it the question. In doubt, a line stays.
"""

import re
from collections.abc import Iterator

from pipeline.support.words import plain

_CHARACTERS = 20_000  # of the opening, which is all that is read


def _either(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


_QUOTE_HEADER = re.compile(
    r"^(?:On [^\n]{0,60}\d[^\n]{0,200}?(?:\n[^\n]{0,200}?)?\bwrote ?:"
    r"|(?=[^\n]{0,200}[\d@])[^\n]{1,200}(?:写道|寫道| wrote) ?:"
    r"|[-_ ]{2,80}(?:Original Message|Forwarded message|原始邮件|原始郵件|回复的原邮件)[-_ ]{2,80}"
    r"|Begin forwarded message:"
    r"|\**(?:From|发件人|寄件者) ?:[^\n]*\n\**(?:Sent|Date|To|Subject|发送时间|日期|时间|收件人) ?:[^\n]*)$",
    re.IGNORECASE | re.MULTILINE,
)
_SUBJECT_MARK = re.compile(r"\A(?:(?:re|fwd?|subject|回复|答复|转发) ?: *)+", re.IGNORECASE)
_NAME = r"(?-i:[A-Z][\w.'-]{0,20}(?: [A-Z][\w.'-]{0,20}){0,2})"
_ADDRESSEE = r"there|all|everyone|guys|folks|sir(?: or |/)madam|sirs?|madam|(?:\w+ ){0,3}?(?:team|support|services?)"
_HELLO = r"hi|hello|hey|hiya|greetings|good (?:morning|afternoon|evening|day)"
_GREETING = _either(
    rf"(?:{_HELLO}|dear),? (?:{_ADDRESSEE})(?: *[,.!:-]+ *|$)",
    rf"(?:{_HELLO}|dear) {_NAME}(?: *[,!:]+ *|$)",
    rf"(?:{_HELLO}|to whom it may concern)(?: there)?(?![\w'-])[ ,.!:-]*",
    r"(?:尊敬的|亲爱的)\w{1,10}(?:[,:!]+ *|$)",
    r"(?:\w{0,4}(?:客服|团队)[ ,]*)?(?:[你您]们?好|大家好|[早晚]上好|下午好|哈喽)(?:[呀啊]?[ ,.!:。~]+|$|(?=请|我))",
)
_THANKS = r"(?:many )?thank(?:s| you)(?: (?:so|very) much| a lot| again| kindly)?(?: in advance)?"
_REGARDS = (
    r"(?:with )?(?:(?:my |very )?best|kind(?:est)?|warm(?:est)?|many) (?:regards|wishes)|regards|rgds|cheers|best"
    r"|all the best|warmly|(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|yours|respectfully|take care"
)
_FAREWELL = rf"{_THANKS}(?: (?:and|&) (?:{_REGARDS}))?|{_REGARDS}"
_CHINESE_FAREWELL = r"(?:非常|十分)?(?:谢谢|感谢|多谢|謝謝)[你您]?们?了?|此致(?: ?敬礼)?|敬礼|祝好|顺[祝颂]\w{2}"
_SIGN_OFF = _either(
    rf"(?:{_FAREWELL})(?:[,.!]+ ?{_NAME})?[ ,.!]*",
    rf"(?:{_CHINESE_FAREWELL})[ ,.!。~]*",
    r"[-_=*]{2,}|sent (?:from|via|with) (?:my|yahoo|mail|outlook|proton)[\w ]{0,30}\.?|get outlook for .{0,60}",
    r"发自我的.{1,20}|从我的.{1,20}发送",
)
# Whole sentences that any letter may have, whatever it is about.
_COURTESY = _either(
    _SIGN_OFF.pattern,
    rf"{_THANKS} for (?:all )?(?:your|the|any) (?:\w+ )?(?:help|time|assistance|support|attention|reply|response)"
    r"(?: and \w+| (?:with|on|in|to) this(?: matter)?)?(?: in advance)?\W*",
    rf"{_THANKS} for (?:getting back to me|looking into (?:this|it)|reading)\W*",
    r"(?:i |we )?(?:hope|trust) (?:that )?(?:you|this|all|everything|your)\b[\w' -]{0,40}"
    r"\b(?:well|good|great|fine|day|week|weekend)(?: today)?\W*",
    r"(?:i |we |i am |i'm )?look(?:ing)? forward to (?:hearing|your)[\w ]{0,30}\W*",
    r"(?:any|your) (?:help|advice|assistance) (?:would be|is|will be) (?:\w+ )?appreciated\W*",
    r"(?:i |we )(?:would |really )*appreciate (?:your|any) (?:\w+ )?(?:help|assistance)\W*",
    r"(?:please )?(?:let me know|get back to me)(?: soon| as soon as (?:you can|possible)| if you need[\w ]{0,30})?\W*",
    rf"sorry (?:to bother you|for the trouble)\W*|have a (?:nice|good|great|lovely) \w+\W*|my name is {_NAME}\W*",
    r"(?:期待|盼|等待)\w{0,4}[回答]复\W*|(?:麻烦|辛苦|打扰)[你您]?们?(?:了|一下)\W*|(?:谢谢|感谢)[你您]们?的\w{2,6}\W*",
    r"祝[你您]?们?(?:工作|生活|生意)\w{2}\W*",
)
_DISCLAIMER = _either(
    r"(?:confidentiality|disclaimer|legal notice|免责声明|保密声明)\b",
    r"(?:the (?:information|contents?) [\w ]{0,20})?this (?:e-?mail|message|communication)\b.{0,200}"
    r"(?:confidential|privileged|intended (?:only|solely|for))",
    r"if you (?:are not the intended|(?:have )?received this (?:\w+ |e-mail )?(?:in error|by mistake))",
    r"please consider the environment|[本此]电?子?邮件.{0,60}(?:保密|机密)",
)
# What a line under the sign-off has if it is more of the letter, and not a name, a job or an address.
_LETTER = _either(r"\?|^p\.? ?s\b|\b(?:i|my|me|please|also|not|\w+n't)\b(?![.:])|[我请吗]|另外|还有")
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[A-Za-z]\.)(?<!\b[Nn]o\.)(?<!\bM[rs]\.) +|(?<=[。?!])(?=[^\x00-\x7f])")


def core_of(text: str) -> str:
    """Its paragraphs, each on one line. A text that is nothing but a greeting or a quotation stays whole."""
    text = "\n".join(" ".join(line.split()) for line in plain(text.lstrip()[:_CHARACTERS]).splitlines())
    paragraphs = "\n".join(_body(unquoted(_SUBJECT_MARK.sub("", text)))).split("\n\n")
    return "\n".join(filter(None, map(_without_courtesies, paragraphs))) or text.strip()


def sentences(text: str) -> list[str]:
    return [sentence for line in text.splitlines() for sentence in _SENTENCE_END.split(line) if sentence]


def unquoted(text: str) -> Iterator[str]:
    """A quotation is marked line by line, and may have an answer under it; or it runs to the end."""
    own, *quotations = _QUOTE_HEADER.split(text.replace("\r\n", "\n"))
    for quotation in quotations:
        if not quotation.lstrip().startswith(">"):
            break
        own += quotation
    return (line for line in own.split("\n") if not line.startswith(">"))


def _body(lines: Iterator[str]) -> Iterator[str]:
    begun = signed = small_print = False
    for line in lines:
        small_print = bool(line) and (small_print or bool(_DISCLAIMER.match(line)))
        if greeting := _GREETING.match(line):
            line, begun, signed = line[greeting.end() :], False, False  # what came before was the subject
        if _SIGN_OFF.fullmatch(line):
            signed = begun
        elif not (small_print or (signed and line and not _LETTER.search(line))):
            begun |= bool(line)
            yield line


def _without_courtesies(paragraph: str) -> str:
    found = sentences(paragraph.strip().replace("\n", " "))
    return " ".join(sentence for sentence in found if not _COURTESY.fullmatch(sentence))
