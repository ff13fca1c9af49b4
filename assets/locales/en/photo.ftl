## Getting a picture

from-photo = From a photo
photo-kinds = Read a position from a real board, a screenshot or a page of a book.
take-photo = Take a photo
pick-picture = Choose a picture
paste-picture = Paste a picture
photo-tip-whole = Get the whole board in. Any side will do, and from above is best.
photo-tip-share = You can also share a picture to Xiangqi from another app.
photo-tip-drop = You can also drop a picture on this window.
photo-tip-private = The picture is read on this device. It is not kept or sent anywhere.
photo-reading = Reading the picture…
photo-nothing-pasted = There is no picture on the clipboard.
photo-no-picture = That file is not a picture. Use a JPEG, PNG or WebP.
photo-other-format = { $format } pictures can’t be read. Use a JPEG, PNG or WebP, or take a screenshot of this one.
photo-damaged = The picture is damaged or cut short.
photo-too-many-bytes = The file is too large: the most is { $most } MB.
photo-too-many-pixels = The picture is too large: the most is { $most } megapixels.

## Placing the corners

photo-corners-title = Mark the board
photo-no-board = No board was found. If there is one, drag the rings to the four corners of its grid.
photo-drag-corners = Drag the rings to the four corners of the grid, where the chariots start.
photo-crooked = Those are not the corners of a board. Put one ring on each corner of the grid.
photo-corner = Corner { $number }. The arrow keys move it.
another-picture = Another picture
read-picture = Read it

## Checking the position

check-title = Check the position
check-doubtful =
    { $count ->
        [one] The ringed point was hard to read. Tap what stands there.
       *[other] { $count } ringed points were hard to read. For each, tap what stands there.
    }
check-clear = If a point is wrong, tap it. Check who moves first.
check-hold = Hold the board to see the picture.
check-comparing = This is your picture, straightened. Tap a point to change it.
check-general = If the general stands elsewhere, tap that point and choose it there.
check-point = What stands on { $point }?
check-nothing = Nothing
other-pieces = Other pieces
compare = Picture
place-corners = Corners
end-check = Edit with the trays
