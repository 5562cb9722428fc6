<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { provideForm, useForm } from './form'

const emit = defineEmits<{ submit: [] }>()

const element = useTemplateRef('element')
const form = useForm() ?? provideForm(element)
</script>

<!-- A form that is not submitted while one of its fields, or of the dialog around it, is wrong. -->
<template>
  <form ref="element" novalidate @submit.prevent="form.accepts() && emit('submit')"><slot /></form>
</template>
