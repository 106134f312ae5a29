"""What cameras, downloads and file managers put in a picture's name."""

from __future__ import annotations

import re
import unicodedata


def _pattern(text: str) -> re.Pattern[str]:
    # An underscore parts words here, as it does not for \b.
    text = text.replace("<<", r"(?<![^\W_])").replace(">>", r"(?![^\W_])")
    return re.compile(text, re.IGNORECASE | re.VERBOSE)


EXTENSIONS = _pattern(
    r"\.(jpe?g|jpe|jfif|a?png|gif|webp|avif|hei[cf]|hif|bmp|dib|tiff?|mpo|svg|dng)(_large)?>>"
)
_COPY = "copy|copie|copia|cópia|kopie|копия|コピー|のコピー|副本|نسخة"
_EDITED = (
    "edit|edited|effects|bearbeitet|effekte|modifié|modificato|modificata|editado|editada|bewerkt"
    "|ha editado|edytowane|düzenlendi|redigeret|redigerad|redigert|изменено|измененный|編集済み"
    "|已修改|已编辑|수정됨|संपादित|معدلة"
)
_CAMERA = r"""(img|mvimg|dsc[fn]?|pxl|dcim|dji|gopr|pict|cimg|imag|sam|win|pano|mg|fb_img
    |p(?=\d{7}))[_-]?e?\d{3,}([_.~-](\d+|wa\d+|mp|hdr|pro|portrait|night|cover|burst\d*)>>)*>>"""
_EDIT_MARK = rf"[-_]({_EDITED.replace(' ', '[ ]')})"
_WITH_AN_EDITORS_WORD = rf"(?P<before>_?{_CAMERA}|\d{{8}}_\d{{6}})-[^\W\d_]+(?P<after>\(\d+\))?"
_EDITS = [
    _pattern(rf"(?P<before>.+){_EDIT_MARK}(?P<after>\(\d+\))?"),
    _pattern(_WITH_AN_EDITORS_WORD),
    _pattern(r"(?P<before>img_)e(?P<after>\d+)"),
]
_NOISE = [
    _pattern(text)
    for text in (
        # All that follows one of these is the time, or the app.
        r"""^(screen[ _-]?shot|whatsapp[ _-]image|chatgpt[ _-]image|signal|bildschirmfoto|photo\ on
            |capture[ _]d.écran|captura[ _]de[ _](pantalla|tela)|снимок[ _]экрана|スクリーンショット
            |لقطة[ _](ال)?شاشة)[ _(-]*\d.*""",
        # A date and a time of day: a screenshot or an export, in any language.
        r".*<<(19|20)\d\d([_.-]\d\d){2}(\ \w{1,5}\ |[ _T-])\d\d?([_.:-]?\d\d){2}.*",
        rf"^{_WITH_AN_EDITORS_WORD}$",
        r"^gemini_generated_image.*|^oip$|.*\._ac_.*",
        r".*-unsplash$|^pexels-.*\d$",  # These name the photographer.
        r"<<[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}>>(_\d_\d+_[a-z]>>)?",
        r"<<(?=[a-f]*\d)[\da-f]{10,}>>(_[a-z]$)?",  # A hash.
        r"<<(?=([a-z]*\d+[a-z]){3})[a-z\d]{10,}>>",  # Letters and digits at random.
        r"^\d+px-|@\dx>>|-removebg-preview|-(scaled|min)$",
        rf"{_EDIT_MARK}$",
        r"<<(shutterstock|istock(photo)?|adobestock|gettyimages|depositphotos|stock-photo)>>",
        r"<<\d{2,5}[x×]\d{2,5}>>",
        rf"<<{_CAMERA}",
        r"<<(19|20)\d\d([_.-]\d\d){2}((\ at\ |[ _T-])\d\d?([_.:-]?\d\d){1,2}(\ ?[ap]m)?)?>>",
        r"<<\d{5,}([_-]\d+)*>>",
        r"[(\[]\d*[)\]]|~\d$",
        rf"^copy\ of\ |(\ -\ |[ _-]|(?=の))({_COPY})(\ \d+)?$|\((another\ )?({_COPY})(\ \d+)?\)",
        # Numbers that only keep files in order. "3 apples" and "Room 12" are names.
        r"^(0\d{1,2}[ _.)-]+|\d{1,3}(\ -\ |[.)]\ ?|[_-](?!\w-|\w\ )))(?=[^\W\d_])",
        r"(?<=[^\W\d_])[ _-]*0\d+$",
    )
]
_NOTHING = _pattern(
    r"""(([\W\d_]*(images?|img|photos?|pictures?|pic|downloads?|untitled|unnamed|unknown|file|scan
        |screen\ ?shot|pasted|clipboard|default|original|thumbnail|fullsizerender|received|new(?=\ )
        |(?<=untitled\ )design|imagen|imagem|foto|bild|descarga|téléchargement|unbenannt
        |sans\ titre|sin\ título|без\ названия|изображение|画像|写真|無題|ダウンロード|صورة|تنزيل
    ))+[\W\d_]*|[\d\ .-]+)"""
)
_LONGEST = 255


def without_noise(stem: str) -> str:
    stem, before = stem[:_LONGEST], None
    while stem != before:  # One kind hides another: "dog - Copy (2)".
        before = stem
        for noise in _NOISE:
            stem = noise.sub("", stem).strip(" _-–—.,")
    return stem


def before_editing(stem: str) -> str | None:
    """The name of the photo that this one was made from, if its name tells of one."""
    edit = next(filter(None, (pattern.fullmatch(stem) for pattern in _EDITS)), None)
    return edit["before"] + (edit["after"] or "") if edit else None


def says_nothing(name: str) -> bool:
    has_a_sign = any(unicodedata.category(c)[0] in "LNS" for c in name)
    return not has_a_sign or bool(_NOTHING.fullmatch(name))
