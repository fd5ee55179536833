class Editor:
    def __init__(self, text=""):
        self.__text = text
        self.__undo, self.__redo = [], []

    @property
    def text(self):
        return self.__text

    @text.setter
    def text(self, new):
        self.__undo.append(self.__text)
        self.__redo.clear()
        self.__text = new

    def undo(self):
        if self.__undo:
            self.__redo.append(self.__text)
            self.__text = self.__undo.pop()
        return self

    def redo(self):
        if self.__redo:
            self.__undo.append(self.__text)
            self.__text = self.__redo.pop()
        return self

    def __enter__(self):
        self.__mark = len(self.__undo)
        return self

    def __exit__(self, kind, *_):
        while kind and len(self.__undo) > self.__mark:
            self.undo()
        return kind is ValueError


editor = Editor("hello")
editor.text += " world"
editor.text = editor.text.title()
print(editor.text, editor.undo().undo().undo().text, editor.redo().text, sep=" / ")
with editor as e:
    e.text = e.text.upper()
    e.text = e.text[:e.text.index("?")]
print(editor.text, editor.redo().text)
