"""Image files, as people upload them."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def encoded(image=None, form="PNG", **options):
    file = io.BytesIO()
    (image or Image.linear_gradient("L")).save(file, form, **options)
    return file.getvalue()


def plain(colour, size=(60, 40)):
    return encoded(Image.new("RGB", size, colour))


def upload(data, name="art.png"):
    return SimpleUploadedFile(name, data)
