#include "views/lessons/source_curtain.h"

#include "core/files/shell_words.h"
#include "views/common/code_editor.h"
#include "views/common/widget_kit.h"

namespace gccai {

SourceCurtain::SourceCurtain() : caption_(plainLabel()), source_(new CodeEditor) {
    source_->setAccessibleName("Source of the step");
    source_->setReadOnly(true);
    source_->zoomTo(3); // It has the whole page to itself.
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({caption_}, caption_));
    column->addWidget(source_, 1);
}

void SourceCurtain::showSource(const Lesson& lesson, const Scene& scene) {
    const bool usesGcc = scene.view != Scene::View::Bootstrap && scene.view != Scene::View::Native;
    caption_->setText(scene.file + (usesGcc ? "  ·  gcc " + joinWords(scene.flags) : QString()));
    source_->setBuffer(TextBuffer::of(lesson.files[scene.file]));
    source_->scrollToLine(1);
}

} // namespace gccai
